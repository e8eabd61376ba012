"""A portrait of each faction."""

from tools.studio.cameras import View
from tools.studio.kits.props import town
from tools.studio.sheets import still

SHEETS = [still("any_faction", town.banner, View((288, 288)))]
