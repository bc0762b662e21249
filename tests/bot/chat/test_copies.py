from types import SimpleNamespace

import discord

from bot.chat.copies import embeds_to_edit


def test_an_edit_names_its_pictures_and_keeps_no_link_that_expires():
    link = "https://example.invalid/attachments/1/2/{}?ex=1&hm=a/b"
    embed = discord.Embed().set_image(url=link.format("map.jpg"))
    embed.set_thumbnail(url=link.format("portrait.webp"))
    (edited,) = embeds_to_edit(SimpleNamespace(embeds=[embed]))
    assert edited.image.url == "attachment://map.jpg"
    assert edited.thumbnail.url == "attachment://portrait.webp"
