def take(camera):
    page = camera.user.go("World")
    page.show_entry("county-post")
    camera.shoot("world")
    page.show_tab("board")
    camera.shoot("board")
