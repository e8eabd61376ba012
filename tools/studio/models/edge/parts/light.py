"""The evening's lights. They are brighter than the studio's dusk, so that small pictures read."""

from tools.studio.lights import DUSK, NIGHT, Light

EVENING = DUSK._replace(
    sun="#ffd8b0", strength=3.5, ambient="#9c94c4", sky=("#443490", "#c0609c", "#ffb070")
)
AMBER = EVENING._replace(sky=("#7c4088", "#f08058", "#ffd480"), clouds="#f8a080")
TWILIGHT = EVENING._replace(
    sun="#ffe4cc", ambient="#8c9cc8", sky=("#1c3478", "#3c84b4", "#f4cca0"), clouds="#7c8cc0"
)
MOONLIT = NIGHT._replace(
    sun="#dce0ff", strength=3.1, ambient="#8080b8", sky=("#181850", "#383890", "#8064b4")
)
BLIGHT = Light(
    "#f0e4ff", 3.1, 32, 42, "#8c80b4", "#a0ff50", 7, ("#140c28", "#38205c", "#78a838"), ""
)
