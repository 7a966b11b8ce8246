# Wrong: exports only the last turn
router = APIRouter()


@router.get("/export/{thread_id}", response_class=PlainTextResponse)
async def export(thread_id: str, visitor: CurrentVisitor):
    text = ""
    for turn in await visitor.turns(thread_id):
        text = f"You: {turn.message}\nAgent: {turn.reply}\n"
    return text


# Wrong: leaves out the user's messages
router = APIRouter()


@router.get("/export/{thread_id}", response_class=PlainTextResponse)
async def export(thread_id: str, visitor: CurrentVisitor):
    return "\n".join(turn.reply for turn in await visitor.turns(thread_id))


# Wrong: answers in JSON
router = APIRouter()


@router.get("/export/{thread_id}")
async def export(thread_id: str, visitor: CurrentVisitor):
    turns = await visitor.turns(thread_id)
    return "\n".join(f"You: {turn.message}\nAgent: {turn.reply}" for turn in turns)


# Right: builds the response itself, under a prefix
from io import StringIO

router = APIRouter(prefix="/export")


@router.get("/{thread_id}")
async def export(thread_id: str, visitor: CurrentVisitor):
    text = StringIO()
    for number, turn in enumerate(await visitor.turns(thread_id), 1):
        print(f"Turn {number}", turn.message, turn.reply, "", sep="\n", file=text)
    return PlainTextResponse(text.getvalue())
