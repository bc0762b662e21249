"""The host's settings, from the environment or `.env`. `.env.example` explains each."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


def _as_meant(folder: Path) -> Path:
    if any(character < " " for character in str(folder)):
        raise ValueError(
            "in double quotes a backslash begins an escape, such as \\n, so use single quotes"
        )
    return folder.expanduser()


Folder = Annotated[Path, AfterValidator(_as_meant)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DIVINEWEEK_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    data: Folder = user_data_path("divineweek", False)
    log_level: LogLevel = "INFO"
    open_servers: int = Field(default=64, ge=1)
    backups: Folder | None = None
    backup_hours: int = Field(default=24, ge=1, le=24 * 30)
    backup_days: int = Field(default=14, ge=1, le=3_650)
    shard_count: int | None = Field(default=None, ge=1, le=10_000)
    shards: Annotated[list[int] | None, NoDecode] = None

    @field_validator("shards", mode="before")
    @classmethod
    def _spelled_out(cls, typed: object, info: ValidationInfo) -> object:
        if not isinstance(typed, str):
            return typed
        count = info.data.get("shard_count") or 0
        shards: set[int] = set()
        for span in typed.strip("[] ").split(","):
            start, _, end = span.partition("-")
            first, last = int(start), int(end or start)
            if not 0 <= first <= last < count:
                raise ValueError(
                    "each shard must be from 0 to one less than DIVINEWEEK_SHARD_COUNT"
                )
            shards.update(range(first, last + 1))
        return sorted(shards)

    @property
    def backup_folder(self) -> Path:
        return self.backups or self.data / "backups"

    @property
    def own_shards(self) -> list[int]:
        return self.shards or list(range(self.shard_count or 1))

    def shard_of(self, guild: int) -> int:
        return (guild >> 22) % (self.shard_count or 1)
