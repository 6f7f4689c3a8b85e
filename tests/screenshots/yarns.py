def take(camera):
    page = camera.user.go("Yarns")
    for tab in ("scenes", "pressure", "sessions", "tapestry"):
        page.turn_to(tab)
        camera.shoot(tab)
    camera.user.go("Print")
    camera.shoot("print")
