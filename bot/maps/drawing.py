"""Paints a scene over its base. This runs in a process of its own."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from bot.cards import File
from bot.maps.art import press
from bot.maps.bases import ground_for, plan_for
from bot.maps.bygones import former_forms, patches_for
from bot.maps.dark import darkened, night
from bot.maps.fog import veiled
from bot.maps.ground import painted_ground, plain_ground
from bot.maps.labels import Labeller
from bot.maps.margins import draw_border, legend_of, title_plate
from bot.maps.pen import Pen
from bot.maps.plan import USUAL_WIDTH, plan_of, without
from bot.maps.realms import dim_the_rest, draw_realms
from bot.maps.relief import relief_of
from bot.maps.room import Box, Room
from bot.maps.scene import Base, Geography, Scene
from bot.maps.sheet import Sheet, sheet_for

_PLAIN_ZOOM = 0.6
_FILM_WIDTH = 880
_FRAME_MS, _RISING_MS, _LAST_FRAME_MS = 450, 1100, 3000
_VOID_SIZE = (960, 480)
_VOID_CLEARANCE = 0.4


def draw_map(base: Base, scene: Scene, is_ornate: bool) -> File:
    """Without ornament it is smaller, and has flat ground and flat colours."""
    sheet = sheet_for(plan_for(base), scene, 1 if is_ornate else _PLAIN_ZOOM, is_ornate=is_ornate)
    picture, _ = picture_of(ground_for(base, sheet.frame, is_ornate), sheet)
    return _page(picture, scene, is_ornate)


def draw_void(geography: Geography, scene: Scene, is_ornate: bool) -> File:
    """Each land changes the ground, so it is painted afresh, on a small page, and never kept."""
    width, _ = _VOID_SIZE
    if not geography.terrains:
        picture, unit = night(_VOID_SIZE).copy(), width / USUAL_WIDTH
        draw_border(picture, unit)
        plate = title_plate(scene.heading, scene.caption, 1.5 * unit)
        press(picture, plate, picture.width / 2, picture.height / 2)
        return _page(picture, scene, is_ornate)
    geography = geography.within(scene.spots)
    plan = plan_of(geography, width, _VOID_CLEARANCE)
    sheet = sheet_for(plan, scene, 1, is_ornate=is_ornate)
    if is_ornate:
        ground = painted_ground(plan, relief_of(plan, geography.terrains), sheet.frame)
    else:
        ground = plain_ground(plan, geography.terrains, sheet.frame)
    return _page(picture_of(ground, sheet)[0], scene, is_ornate)


def _page(picture: Image.Image, scene: Scene, is_ornate: bool) -> File:
    legend = legend_of(scene, picture.width)
    page = Image.new("RGB", (picture.width, picture.height + legend.height), None)
    page.paste(picture)
    page.paste(legend, (0, picture.height))
    jpeg = BytesIO()
    page.save(jpeg, "JPEG", quality=83, subsampling=0 if is_ornate else 2)
    return File(f"{scene.stem}.jpg", jpeg.getvalue(), scene.alt)


def draw_timelapse(base: Base, scenes: Sequence[Scene], is_ornate: bool) -> File:
    """The base is that of the last scene, and earlier ground is patched over it."""
    plan, latest = plan_for(base), base.geography.terrains
    zoom = _FILM_WIDTH / plan.size[0]
    last = sheet_for(plan, scenes[-1], zoom, is_ornate=is_ornate)
    patches = patches_for(plan, latest, [each.terrains for each in scenes], last.frame, is_ornate)

    def frame_of(scene: Scene) -> Image.Image:
        ground = ground_for(base, last.frame, is_ornate).copy()
        for form in former_forms(latest, scene.terrains):
            if patch := patches.get(form):
                ground.alpha_composite(patch.picture, (patch.left, patch.top))
        then = without(plan, latest.keys() - scene.spots.keys())
        return picture_of(ground, last._replace(plan=then, scene=scene.within(latest)))[0]

    # With one palette and no dithering, a frame stores only what changed.
    samples = Image.new("RGB", (2 * _FILM_WIDTH, int(plan.size[1] * zoom)))
    samples.paste(frame_of(scenes[len(scenes) // 2]))
    samples.paste(frame_of(scenes[-1]), (_FILM_WIDTH, 0))
    palette = samples.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (
        frame_of(each).quantize(palette=palette, dither=Image.Dither.NONE) for each in scenes
    )
    gif = BytesIO()
    times = [_RISING_MS if each.risen else _FRAME_MS for each in scenes[:-1]] + [_LAST_FRAME_MS]
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=times if rest else 0, loop=0)
    return File(f"{scenes[-1].stem}.gif", gif.getvalue(), scenes[-1].alt)


def picture_of(ground: Image.Image, sheet: Sheet) -> tuple[Image.Image, Room]:
    """The map without its legend, and where its labels went."""
    pen = Pen(sheet.frame, veiled(ground, sheet))
    draw_realms(pen, sheet)
    if sheet.scene.focus:
        dim_the_rest(pen, sheet)
    picture = pen.picture()
    if sheet.scene.lit is not None:
        picture = darkened(picture, sheet, sheet.scene.lit)

    room = Room(sheet.plan, sheet.frame)
    plate = title_plate(sheet.scene.heading, sheet.scene.caption, sheet.unit)
    title = Box(picture.width / 2, plate.height / 2 + 2, *plate.size)
    room.take(title)
    Labeller(picture, sheet, room).label()
    draw_border(picture, sheet.unit)
    press(picture, plate, title.x, title.y)
    return picture, room
