"""Active weather alerts from the US National Weather Service."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from skillgraph.services.base import Answer, NotInSamples, load_sample, shorten
from skillgraph.services.http import HttpService
from skillgraph.services.us_states import STATES, state_code

SEVERITIES = ("Extreme", "Severe", "Moderate", "Minor", "Unknown")
MAX_ALERTS = 5


@dataclass(frozen=True)
class Alert:
    event: str
    severity: str
    area: str
    until: datetime | None
    instruction: str

    def __str__(self) -> str:
        until = f", until {self.until:%Y-%m-%d %H:%M %Z}".rstrip() if self.until else ""
        line = f"{self.event} ({self.severity}): {shorten(self.area, 100)}{until}."
        return f"{line} {shorten(self.instruction, 160)}".rstrip()


@dataclass(frozen=True)
class WeatherAlerts:
    base_url: str = "https://api.weather.gov"
    timeout: float = 10.0

    def active(self, state: str) -> Answer[list[Alert]]:
        """A state's alerts, most severe first."""
        service = HttpService(
            "The National Weather Service",
            self.base_url,
            timeout=self.timeout,
            headers={"Accept": "application/geo+json"},
        )
        area = state_code(state)
        # Without a status, the service's own test messages come too.
        params = {"area": area, "status": "actual"}
        return service.get("alerts/active", params, _parse, lambda: _sample(area))

    def report(self, state: str, *, severe_only: bool = False) -> str:
        """The alerts as a few lines for a model. A big storm can bring hundreds."""
        answer = self.active(state)
        wanted = ("Extreme", "Severe") if severe_only else SEVERITIES
        alerts = [alert for alert in answer.value if alert.severity in wanted]
        scope = " severe" if severe_only else ""
        noun = "alert" if len(alerts) == 1 else "alerts"
        lines = [f"{len(alerts) or 'No'} active{scope} {noun} for {STATES[state_code(state)]}."]
        lines += [f"- {alert}" for alert in alerts[:MAX_ALERTS]]
        if rest := Counter(alert.event for alert in alerts[MAX_ALERTS:]):
            others = ", ".join(f"{times} x {event}" for event, times in rest.items())
            lines.append(f"Not shown: {shorten(others, 300)}.")
        if answer.sample:
            lines[0] += " This report is invented."
        return answer.marked("\n".join(lines))


def _parse(reply: Any) -> list[Alert]:
    if not isinstance(reply["features"], list):
        raise TypeError("features is not a list")
    alerts = [_alert(feature["properties"]) for feature in reply["features"]]
    return sorted(alerts, key=lambda alert: (SEVERITIES.index(alert.severity), alert.event))


def _alert(fields: dict[str, Any]) -> Alert:
    until = fields.get("ends") or fields.get("expires")
    return Alert(
        event=fields["event"].strip(),
        severity=fields["severity"] if fields.get("severity") in SEVERITIES else "Unknown",
        area=(fields.get("areaDesc") or "area not given").strip(),
        until=datetime.fromisoformat(until) if until else None,
        instruction=" ".join((fields.get("instruction") or "").split()),
    )


def _sample(area: str) -> Any:
    replies = load_sample("alerts")
    if area not in replies:
        raise NotInSamples(f"The samples cover {', '.join(replies)}, but not {area}.")
    return replies[area]
