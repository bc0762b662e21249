"""The host's settings, from the environment or `.env`. `.env.example` explains each."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DIVINEWEEK_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    data: Annotated[Path, AfterValidator(Path.expanduser)] = user_data_path("divineweek", False)
    log_level: LogLevel = "INFO"
    open_servers: int = Field(default=64, ge=1)
