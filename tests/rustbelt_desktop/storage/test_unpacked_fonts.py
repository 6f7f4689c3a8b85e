from rustbelt_desktop.storage.unpacked_fonts import font_file, unpacked_path


def test_a_font_is_kept_and_a_damaged_one_is_unpacked_again(tmp_path, monkeypatch):
    monkeypatch.setenv("RUSTBELT_HOME", str(tmp_path))
    whole = font_file("spacembo")
    assert unpacked_path("spacembo").read_bytes() == whole
    unpacked_path("spacembo").write_bytes(whole[:100])
    assert font_file("spacembo") == unpacked_path("spacembo").read_bytes() == whole
