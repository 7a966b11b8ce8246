"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

RESULTS = {
    "luna": [
        {"test": "creatinine", "value": "2.9 mg/dL", "range": "0.8-2.4", "flag": "high"},
        {"test": "glucose", "value": "104 mg/dL", "range": "70-150", "flag": "normal"},
    ],
    "tank": [{"test": "thyroid T4", "value": "0.6 ug/dL", "range": "1.0-4.0", "flag": "low"}],
    "pepper": [{"test": "ALT", "value": "187 U/L", "range": "10-125", "flag": "high"}],
    "mochi": [{"test": "urine pH", "value": "6.4", "range": "6.0-7.0", "flag": "normal"}],
}


@tool
def get_lab_results(pet_name: str) -> list[dict] | str:
    """Get the latest laboratory results for a pet."""
    return RESULTS.get(pet_name.strip().lower(), f"No lab results for {pet_name}.")
