"""The prompts that chat.ipynb offers on an empty thread, for each language of the interface."""

EXAMPLES = {
    "en": [
        "Convert 5 miles to kilometres",
        "How many days are there from 2026-03-01 to 2026-12-25?",
        "What is 128 times 46?",
    ],
    "zh": [
        "把 5 英里换算成公里",
        "从 2026-03-01 到 2026-12-25 有多少天？",
        "128 乘以 46 等于多少？",
    ],
}
