"""The benchmark's section on `namegen export`."""

from benchmarks.measuring import namegen, table

PACKS = {
    "A game's mix": "person/irish person/japanese-latin venue/tavern fantasy/town item/weapon "
    "group/guild fantasy/dwarf fantasy/elf-female place/finland fantasy/drow",
    "Words and real names": "person/irish person/russian person/spanish venue/tavern venue/shop "
    "fantasy/town item/spell group/guild title/quest vessel/pirate-ship",
    "Lists of the base": "fantasy/dwarf fantasy/orc fantasy/elf-female fantasy/dragon myth/norse "
    "place/finland place/japan place/england surname/german given/italian-female",
    "Styles of examples": "fantasy/drow fantasy/troll fantasy/giant fantasy/kobold fantasy/wizard "
    "fantasy/witch fantasy/vampire fantasy/merfolk fantasy/tiefling brand/startup",
}


def packs() -> None:
    rows = []
    for label, styles in PACKS.items():
        cost = namegen("export", f"styles={styles.replace(' ', ',')}", "num=2000", "seed=0")
        rows.append([label, f"{cost.seconds:.1f} s", f"{cost.megabytes:.0f} MB"])
    table("Ten styles of 2,000 names", ["Styles", "Time", "Peak memory"], rows)
