"""US states and territories, as people type them."""

import difflib
import re
import unicodedata

from skillgraph.services.base import BadRequest, shorten

STATES = {
    "AL": "Alabama",
    "AK": "Alaska",
    "AZ": "Arizona",
    "AR": "Arkansas",
    "CA": "California",
    "CO": "Colorado",
    "CT": "Connecticut",
    "DE": "Delaware",
    "FL": "Florida",
    "GA": "Georgia",
    "HI": "Hawaii",
    "ID": "Idaho",
    "IL": "Illinois",
    "IN": "Indiana",
    "IA": "Iowa",
    "KS": "Kansas",
    "KY": "Kentucky",
    "LA": "Louisiana",
    "ME": "Maine",
    "MD": "Maryland",
    "MA": "Massachusetts",
    "MI": "Michigan",
    "MN": "Minnesota",
    "MS": "Mississippi",
    "MO": "Missouri",
    "MT": "Montana",
    "NE": "Nebraska",
    "NV": "Nevada",
    "NH": "New Hampshire",
    "NJ": "New Jersey",
    "NM": "New Mexico",
    "NY": "New York",
    "NC": "North Carolina",
    "ND": "North Dakota",
    "OH": "Ohio",
    "OK": "Oklahoma",
    "OR": "Oregon",
    "PA": "Pennsylvania",
    "RI": "Rhode Island",
    "SC": "South Carolina",
    "SD": "South Dakota",
    "TN": "Tennessee",
    "TX": "Texas",
    "UT": "Utah",
    "VT": "Vermont",
    "VA": "Virginia",
    "WA": "Washington",
    "WV": "West Virginia",
    "WI": "Wisconsin",
    "WY": "Wyoming",
    "DC": "District of Columbia",
    "AS": "American Samoa",
    "GU": "Guam",
    "MP": "Northern Mariana Islands",
    "PR": "Puerto Rico",
    "VI": "US Virgin Islands",
}

_CODES = {
    **{code.lower(): code for code in STATES},
    **{name.lower(): code for code, name in STATES.items()},
    "washington dc": "DC",
    "virgin islands": "VI",
}


def state_code(text: str) -> str:
    """The two-letter code for "California", "ca", "N.Y." or "Austin, TX"."""
    plain = unicodedata.normalize("NFKC", text[:200]).casefold().replace(".", "")
    plain = re.sub(r"^\W*(the )?state of |^us-| state\W*$|,? (usa|us|united states)\W*$", "", plain)
    for candidate in (plain, plain.rpartition(",")[2]):
        if code := _CODES.get(" ".join(re.findall(r"\w+", candidate))):
            return code
    near = difflib.get_close_matches(plain.title(), STATES.values(), n=1, cutoff=0.8)
    advice = f"Did you mean {near[0]}?" if near else "Use a state's name or code, such as CA."
    raise BadRequest(f"{shorten(text, 40)!r} is not a US state. {advice}")
