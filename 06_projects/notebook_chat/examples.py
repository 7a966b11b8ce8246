"""The prompts that chat.ipynb offers on an empty thread, for each language of the interface."""

EXAMPLES = {
    "en": [
        "Convert 5 miles to kilometres",
        "Which day of the week was 20 July 1969?",
        "What is 128 times 46?",
    ],
    "zh": ["把 5 英里换算成公里", "1969 年 7 月 20 日是星期几？", "128 乘以 46 等于多少？"],
}
