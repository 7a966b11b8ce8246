"""A skill agent in plain LangGraph, as written in lessons 5.1 to 5.4."""

import re
import runpy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from langchain_core.embeddings import Embeddings
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, RemoveMessage, ToolCall, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Checkpointer, Command, interrupt


@dataclass
class Skill:
    """One ability: when to choose it, how to use it, and the tools that do the work."""

    name: str
    description: str
    use_cases: list[str]
    instructions: str
    tools: list[BaseTool] = field(default_factory=list)
    vectors: list[list[float]] = field(default_factory=list, repr=False)  # for the selector


def read_doc(text: str) -> Skill:
    """The skill that a SKILL.md describes, as yet without tools."""
    parts = re.split(r"^---\s*$", text, maxsplit=2, flags=re.MULTILINE)
    if len(parts) < 3:
        raise ValueError("SKILL.md needs a name and a description between two lines of ---")
    fields, body = yaml.safe_load(parts[1]), parts[2]
    section = re.search(r"^## Use [Cc]ases *\n(.*?)(?=^#|\Z)", body, re.MULTILINE | re.DOTALL)
    use_cases = re.findall(r"^[-*] (.+)", section[1], re.MULTILINE) if section else []
    instructions = body.replace(section[0], "") if section else body
    return Skill(fields["name"], fields["description"], use_cases, instructions.strip())


def load_skill(folder: Path) -> Skill:
    """Read a skill's doc, and run its tools.py if it has one."""
    skill = read_doc((folder / "SKILL.md").read_text(encoding="utf-8-sig"))
    if (code := folder / "tools.py").exists():
        defined = runpy.run_path(str(code)).values()
        skill.tools = [value for value in defined if isinstance(value, BaseTool)]
    return skill


def load_skills(*folders: str | Path) -> dict[str, Skill]:
    """Every skill in the folders, by name. A broken one is skipped, and reported."""
    skills = {}
    for doc in (doc for folder in folders for doc in sorted(Path(folder).glob("*/SKILL.md"))):
        try:
            skill = load_skill(doc.parent)
        except Exception as error:  # someone else's file can raise anything
            print(f"Skipped {doc.parent.name}: {type(error).__name__}: {error}")
        else:
            skills[skill.name] = skill
    return skills


def similarities(message: str, skills: dict[str, Skill], encoder: Embeddings) -> dict[str, float]:
    """For each skill, how near the message is to the nearest of its texts."""
    query = np.array(encoder.embed_query(message))
    scores = {}
    for name, skill in skills.items():
        if not skill.vectors:
            skill.vectors = encoder.embed_documents([skill.description, *skill.use_cases])
        scores[name] = round(float((np.array(skill.vectors) @ query).max()), 2)
    return scores


NO_SKILL = (
    "Reply without another tool: for small talk, general knowledge, what was said in this chat, "
    "or a request that no tool can do."
)


def menu(skills: dict[str, Skill]) -> list[dict[str, Any]]:
    """Each skill as a function with no arguments, and one more for needing none."""
    texts = {
        name: f"{skill.description} For example: {'; '.join(skill.use_cases[:3])}"
        for name, skill in skills.items()
    }
    nothing = {"type": "object", "properties": {}}
    return [
        {"name": name, "description": text, "parameters": nothing}
        for name, text in (texts | {"final_answer": NO_SKILL}).items()
    ]


def choose(
    message: str, skills: dict[str, Skill], model: BaseChatModel, earlier: Sequence[AnyMessage] = ()
) -> list[str]:
    """The skills that the parts of a message need, in order."""
    chooser = model.bind_tools(menu(skills), tool_choice="any")
    names = []
    for part in re.split(r",? (?:and then|and|then) ", message, maxsplit=3):
        reply = chooser.invoke([*earlier, part], {"tags": ["nostream"]})
        names += [call["name"] for call in reply.tool_calls if call["name"] in skills]
    return list(dict.fromkeys(names))


def shortlist(
    message: str, skills: dict[str, Skill], encoder: Embeddings, size: int = 10
) -> dict[str, Skill]:
    """The `size` skills that are nearest to the message."""
    scores = similarities(message, skills, encoder)
    nearest = sorted(skills, key=lambda name: -scores[name])[:size]
    return {name: skill for name, skill in skills.items() if name in nearest}


@dataclass
class Kit:
    """What the nodes work with."""

    model: BaseChatModel
    encoder: Embeddings
    skills: dict[str, Skill]


class State(MessagesState):
    active_skills: list[str]
    insist: bool  # whether the model must make a call before it answers


def select(state: State, kit: Kit) -> dict[str, Any]:
    """Choose this turn's skills. A follow-up makes sense only beside the turn before it."""
    *last_turn, message = recent(state["messages"], 2)
    earlier = [m for m in last_turn if m.type != "tool" and not getattr(m, "tool_calls", None)]
    words = " ".join(m.text for m in [*earlier[:1], message])
    chosen = choose(message.text, shortlist(words, kit.skills, kit.encoder), kit.model, earlier)
    return {"active_skills": chosen, "insist": False}


def recent(messages: list[AnyMessage], turns: int = 6) -> list[AnyMessage]:
    """The last few turns, without any call that has no result."""
    starts = [place for place, message in enumerate(messages) if message.type == "human"]
    answered = {message.tool_call_id for message in messages if message.type == "tool"}
    return [
        message
        for message in messages[starts[-turns:][0] :]
        if all(call["id"] in answered for call in getattr(message, "tool_calls", []))
    ]


def results_this_turn(state: State) -> list[AnyMessage]:
    return [message for message in recent(state["messages"], 1) if message.type == "tool"]


PROMPT = "You are a helpful assistant. Answer in a sentence or two, and never make up facts."


USE_TOOLS = "Call a tool for anything that it can look up or do."


NO_TOOLS = "You can only talk. If asked to send, book, buy or pay something, say that you cannot."


MAX_RESULTS = 6


def next_step(state: State, kit: Kit) -> tuple[list[Skill], bool]:
    """The skills to offer the model now, and whether it must call one of their tools."""
    results = results_this_turn(state)
    if len(results) >= MAX_RESULTS:
        return [], False
    active = [kit.skills[name] for name in state["active_skills"]]
    used = {result.name for result in results}
    waiting = [s for s in active if s.tools and used.isdisjoint(tool.name for tool in s.tools)]
    if not waiting:
        return active, False
    advisers = [skill for skill in active if not skill.tools]
    return [waiting[0], *advisers], bool(results) or state["insist"]


def call_model(state: State, kit: Kit) -> dict[str, Any]:
    offered, must_call = next_step(state, kit)
    advice = [USE_TOOLS, *(skill.instructions for skill in offered if skill.instructions)]
    system = "\n\n".join([PROMPT, *(advice if state["active_skills"] else [NO_TOOLS])])
    tools = [tool for skill in offered for tool in skill.tools]
    choice = "any" if must_call else None
    model = kit.model.bind_tools(tools, tool_choice=choice) if tools else kit.model
    return {"messages": [model.invoke([("system", system), *recent(state["messages"])])]}


def active_tools(state: State, kit: Kit) -> list[BaseTool]:
    return [tool for name in state["active_skills"] for tool in kit.skills[name].tools]


def run_tools(state: State, kit: Kit) -> dict[str, Any]:
    """Run the model's calls, once the user has approved those that need it."""
    tools, calls = active_tools(state, kit), getattr(state["messages"][-1], "tool_calls", [])
    guarded = {tool.name for tool in tools if (tool.metadata or {}).get("needs_approval")}
    refused = refused_calls([call for call in calls if call["name"] in guarded])
    allowed = [call for call in calls if call not in refused]
    node = ToolNode(tools, handle_tool_errors=True)
    results = node.invoke(allowed)["messages"] if allowed else []
    for call in refused:
        text = "The user refused this call, so nothing was done. Tell them so."
        results.append(
            ToolMessage(text, tool_call_id=call["id"], name=call["name"], status="error")
        )
    return {"messages": results}


def build_agent(kit: Kit, checkpointer: Checkpointer = None) -> CompiledStateGraph[Any]:
    """The whole agent. With a checkpointer, it remembers each thread."""
    builder = StateGraph(State)
    builder.add_node("select", partial(select, kit=kit))
    builder.add_node("model", partial(call_model, kit=kit))
    builder.add_node("tools", partial(run_tools, kit=kit))
    builder.add_node("check", check_sources)
    builder.add_edge(START, "select")
    builder.add_edge("select", "model")
    builder.add_conditional_edges("model", tools_or_check, ["tools", "check"])
    builder.add_edge("tools", "model")
    builder.add_conditional_edges("check", again_or_end, ["model", END])
    return builder.compile(checkpointer)


def numbers(text: str) -> set[float]:
    return {float(found.replace(",", "")) for found in re.findall(r"\d[\d,]*(?:\.\d+)?", text)}


def unsourced(reply: str, messages: list[AnyMessage]) -> list[float]:
    """The reply's numbers that neither the user nor a tool has given."""
    evidence = " ".join(message.text for message in messages if message.type != "ai")
    return sorted(numbers(reply) - numbers(evidence))


def check_sources(state: State) -> dict[str, Any]:
    """Send a guess back for one more try, or else mark it."""
    *earlier, reply = state["messages"]
    has_called = bool(results_this_turn(state))
    missing = unsourced(reply.text, [m for m in earlier if has_called or m.type == "human"])
    if not (missing and state["active_skills"]):
        return {}
    if not (has_called or state["insist"]):
        return {"messages": [RemoveMessage(str(reply.id))], "insist": True}
    listed = ", ".join(f"{number:.15g}" for number in missing)
    return {"messages": [AIMessage(f"{reply.text}\n(No source for: {listed})", id=reply.id)]}


def tools_or_check(state: State) -> str:
    return "tools" if getattr(state["messages"][-1], "tool_calls", None) else "check"


def again_or_end(state: State) -> str:
    return END if state["messages"][-1].type == "ai" else "model"


def refused_calls(calls: list[ToolCall]) -> list[ToolCall]:
    """Pause the run to ask the user about some calls."""
    asked = [{"name": call["name"], "args": call["args"]} for call in calls]
    decisions = interrupt({"action_requests": asked})["decisions"] if calls else []
    pairs = zip(calls, decisions, strict=True)
    return [call for call, decision in pairs if decision["type"] != "approve"]


def at_the_keyboard(call: dict[str, Any]) -> bool:
    return input(f"Run {call['name']} with {call['args']}? [y/N] ").strip().lower() == "y"


def ask(
    agent: CompiledStateGraph[Any],
    message: str,
    thread_id: str = "main",
    approve: Callable[[dict[str, Any]], bool] = at_the_keyboard,
) -> str:
    """One whole turn, approvals included. The agent needs a checkpointer."""
    config: RunnableConfig = {"configurable": {"thread_id": thread_id}}
    state = agent.invoke({"messages": [message]}, config)
    while pauses := state.get("__interrupt__"):
        calls = pauses[0].value["action_requests"]
        decisions = [{"type": "approve" if approve(call) else "reject"} for call in calls]
        state = agent.invoke(Command(resume={"decisions": decisions}), config)
    return str(state["messages"][-1].text)
