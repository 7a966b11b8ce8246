"""Every setting, read in one place: the environment first, then the nearest `.env`."""

from skillgraph.settings.envfile import BadSetting
from skillgraph.settings.parsers import sqlite_file
from skillgraph.settings.schema import TRACING_PREFIXES, Settings, settings, without_user_settings
from skillgraph.settings.variables import (
    child_environment,
    env_file,
    environment,
    export,
    switch_telemetry_off,
)

__all__ = [
    "TRACING_PREFIXES",
    "BadSetting",
    "Settings",
    "child_environment",
    "env_file",
    "environment",
    "export",
    "settings",
    "sqlite_file",
    "switch_telemetry_off",
    "without_user_settings",
]
