def take(camera):
    user, window = camera.user, camera.window
    window.desk.settings.change(animation=False)
    window.files.open_sample("hundred_lite")
    user.go("Table")
    user.click("Start session")
    user.throws(34, 20, 88, 7, 2, 9, 4, 6)
    user.click("Roll it")
    camera.shoot("hundred-lite-scene")

    user.go("Oracle")
    user.click("Keep secret", within=user.page)
    user.type("Question", "Is the door at the top of the ladder locked?\n", within=user.page)
    user.type("What it means", "Locked, and the key is on the outside.")
    user.type("Question", "Why will Maud not land?", within=user.page)
    user.click("Open question", within=user.page)
    camera.shoot("oracle")

    user.go("Table")
    user.click("Next scene")
    user.click("Next scene")
    user.turn_to("Table tabs", "Fight")
    user.click("Start the fight")
    user.find("Combatants").select(user.campaign.hundred_lite.conflict.combatants[-1].id)
    for name in ("Act now", "Roll d100", "Roll damage"):
        user.click(name, within=user.page)
    user.click("Oracle mode")
    camera.shoot("hundred-lite-fight")
