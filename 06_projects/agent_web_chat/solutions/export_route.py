router = APIRouter()


@router.get("/export/{thread_id}", response_class=PlainTextResponse)
async def export(thread_id: str, visitor: CurrentVisitor):
    turns = await visitor.turns(thread_id)
    return "\n\n".join(f"> {turn.message}\n{turn.reply}" for turn in turns)
