"""A research assistant with eight tools: `python agent.py "QUESTION"`, or no question to chat."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage
from langchain_core.tools import BaseTool
from langgraph.errors import GraphRecursionError
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from skillgraph import SkillgraphError, chat_model
from skillgraph.retrieval.documents import ECONOMY
from skillgraph.tools.llm import make_llm_tool
from skillgraph.tools.math import add, divide, multiply
from skillgraph.tools.mcp import load_servers
from skillgraph.tools.rag import make_rag_tool
from skillgraph.tools.search import search
from skillgraph.tools.stocks import get_stock_price

Graph = CompiledStateGraph[Any, Any, Any, Any]

HERE = Path(__file__).parent
PROMPT = (
    "You are a research assistant. Use tools for all facts and arithmetic. Call one tool at a "
    "time and wait for its result. When you have the answer, give it in one sentence."
)
# Whether to search the course's documents on the US economy as well as those in documents/.
DEMOS = True
DOCUMENTS = [HERE / "documents", ECONOMY] if DEMOS else [HERE / "documents"]
# The model chooses rag_tool by this description, so change it when you change the documents.
ABOUT_DOCUMENTS = (
    "Look up US GDP, growth and recessions in our documents."
    if DEMOS
    else "Look up facts and rules of thumb in our documents."
)
MAX_MODEL_CALLS = 8


def mcp_tools(config: Path) -> list[BaseTool]:
    """The tools of every server in `config` that starts. The agent works without them."""
    tools: list[BaseTool] = []
    try:
        servers = load_servers(config) if config.exists() else {}
    except SkillgraphError as error:
        note(f"Going on without MCP. {error}")
        return tools
    for server in servers.values():
        try:
            tools += server.tools()
        except SkillgraphError as error:
            note(f"Going on without {server.name}. {error}")
    return tools


def load_tools(model: BaseChatModel, config: Path = HERE / "mcpserver.json") -> list[BaseTool]:
    """Everything that the agent can do. Add your own tools here."""
    rag_tool = make_rag_tool(DOCUMENTS, ABOUT_DOCUMENTS)
    llm_tool = make_llm_tool(model)
    return [multiply, add, divide, search, *mcp_tools(config), get_stock_price, rag_tool, llm_tool]


def build_graph(model: BaseChatModel, tools: Sequence[BaseTool]) -> Graph:
    with_tools = model.bind_tools(tools)

    def assistant(state: MessagesState) -> MessagesState:
        return {"messages": [with_tools.invoke([SystemMessage(PROMPT), *state["messages"]])]}

    builder = StateGraph(MessagesState)
    builder.add_node(assistant)
    builder.add_node("tools", ToolNode(tools, handle_tool_errors=True))
    builder.add_edge(START, "assistant")
    builder.add_conditional_edges("assistant", tools_condition)
    builder.add_edge("tools", "assistant")
    return builder.compile().with_config(recursion_limit=2 * MAX_MODEL_CALLS)


def build_agent() -> Graph:
    """The agent as it runs in the terminal, and under `skillgraph eval`."""
    model = chat_model()
    return build_graph(model, load_tools(model))


def answer(graph: Graph, history: list[AnyMessage], question: str) -> bool:
    """Print the answer, and add the turn to `history`. A turn that fails leaves no trace."""
    turn: list[AnyMessage] = [HumanMessage(question)]
    try:
        for update in graph.stream({"messages": history + turn}, stream_mode="updates"):
            for step in update.values():
                turn += step["messages"]
                for message in step["messages"]:
                    report(message)
    except GraphRecursionError:
        note(f"No answer after {MAX_MODEL_CALLS} calls to the model. Ask a smaller question.")
        return False
    except SkillgraphError as error:
        note(str(error))
        return False
    history += turn
    print(turn[-1].text)
    return True


def report(message: AnyMessage) -> None:
    if isinstance(message, AIMessage):
        for call in message.tool_calls:
            arguments = ", ".join(f"{name}={value!r}" for name, value in call["args"].items())
            note(f"  {call['name']}({arguments})")
    else:
        note("    " + " ".join(message.text.split())[:160])


def note(text: str) -> None:
    """Progress and warnings go to standard error, so that the answer can be piped."""
    print(text, file=sys.stderr)


def chat(graph: Graph) -> None:
    history: list[AnyMessage] = []
    note("Ask a question. /new forgets the conversation, and an empty line ends it.")
    while question := input("> ").strip():
        if question == "/new":
            history.clear()
        else:
            answer(graph, history, question)


def main(arguments: Sequence[str]) -> int:
    question = " ".join(arguments).strip()
    if question in ("-h", "--help"):
        print(__doc__)
        return 0
    try:
        graph = build_agent()
        if question:
            return 0 if answer(graph, [], question) else 1
        chat(graph)
    except SkillgraphError as error:
        note(str(error))
        return 1
    except EOFError:
        pass
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe's encoding may lack some characters
    sys.exit(main(sys.argv[1:]))
