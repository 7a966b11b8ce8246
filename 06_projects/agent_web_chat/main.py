"""The web chat. Start it from this folder with `uvicorn main:app`."""

from agent import build_agent, load_skills, use_own_workspace
from webchat.app import create_app

TITLE = "Skill agent"
EXAMPLES = {
    "en": [
        "What is 128 times 46?",
        'How many words are in "to be or not to be"?',
        'Write "buy soil" to the file todo.txt',
    ],
    "zh": ["128 乘以 46 等于多少？", "掷三个骰子", "把“买花土”写入文件 todo.txt"],
}

use_own_workspace()
skills = load_skills()
agent = build_agent(skills)
agent.warm_up()
app = create_app(agent, skills, title=TITLE, examples=EXAMPLES)
