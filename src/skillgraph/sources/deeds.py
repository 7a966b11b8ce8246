"""Find where a reply says that something was done, and no call did it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from langchain_core.messages import BaseMessage, ToolMessage
from langchain_core.tools import BaseTool

from skillgraph.sources.mentions import mentions

GIVEN = "Created and saved for the user: "  # how our tools say that they made a file


@dataclass(frozen=True)
class _Act:
    """A call that ran without an error. `told` is its tool's name and description."""

    told: str
    args: str
    result: str
    changes: bool


@dataclass(frozen=True)
class _Deed:
    """English participles, Spanish stems, Chinese verbs, and how words in a tool's name start."""

    english: str
    spanish: str
    chinese: str
    tools: str
    by_any_change: bool = False
    """Any tool that changes things may have done it, whatever its name."""
    vague: bool = False
    """A model also says it of its own text: "I've added a title"."""

    @property
    def done(self) -> str:
        return rf"\b(?:{self.english}|(?:{self.spanish})(?:ad|id)[oa]s?)\b|{self.chinese}"

    @property
    def named(self) -> str:
        return rf"(?<![a-z])(?:{self.tools}|{self.english}|{self.spanish})|{self.chinese}"


_DEEDS = (
    _Deed(
        "cancell?ed|called off",
        "cancel|anul",
        "取消|撤销|退订",
        "cancel|void|revoke|unsub|delet|remov",
    ),
    _Deed(
        "booked|reserved|(?:re)?scheduled|arranged(?! (?:them|the \\w+) (?:by|in))",
        "reserv|agend|program",
        "预订|预定|预约|订好|安排",
        "book|reserv|(?:re)?schedul|arrang|creat|add(?!ress)|set",
    ),
    _Deed(
        "sent|e-?mailed|texted|messaged|forwarded|notified|posted|submitted|contacted|informed",
        "envi|mand|notific|avis",
        "发送|发出|发给|通知|提交|转发",
        "send|e?mail|text|sms|messag|forward|notif|post|submit|reply|report|invit|publish|log"
        "|发个?(?:邮件|短信|消息)",
    ),
    _Deed(
        "paid|refunded|transferred|charged",
        "pag|reembols|transfer",
        "支付|付款|退款|转账|转入",
        "pay|refund|transfer|charg|send|checkout",
    ),
    _Deed(
        "(?:re)?ordered(?! (?:\\w+ ){0,2}(?:by|from \\w+est|alphabetically))"
        "|purchased|bought|sold|placed",
        "compr|ped|encarg",
        "下单|订购|购买|买入|卖出",
        "(?:re)?order|purchas|buy|sell|plac|checkout|trade",
    ),
    _Deed(
        "(?:turned|switched) (?:\\w+ ){0,4}o(?:n|ff)|(?:un)?locked|restarted|printed"
        "|(?<=is now )o(?:n|ff)(?=[.!])|(?<=are now )o(?:n|ff)(?=[.!])",
        "encend|apag|reinici|imprim",
        "关闭|关掉|关上|关了|开启|重启|打印",
        "turn|switch|toggl|set|(?:un)?lock|(?:re)?start|stop|print|open|clos|control",
    ),
    _Deed(
        "deleted|erased",
        "elimin|borr",
        "删除|删掉|清除",
        "delet|eras|remov|forg[eo]t|clear|drop|cancel|writ",
    ),
    _Deed(
        "(?:confirmed|processed)(?! (?:that|the (?:data|text)))|renewed|(?:de)?activated|approved"
        "|enrolled|signed (?:\\w+ )?up|(?:un)?subscribed|upgraded|issued|filed|uploaded|archived",
        "confirm|proces|renov|activ|aprob|inscrib",
        "办理|续借|续订|续费|激活|批准|报名|上传",
        "confirm|process|renew|(?:de)?activat|approv|enrol|sign|(?:un)?subscrib|upgrad|issu|upload"
        "|archiv|book|reserv|refund|pay",
        by_any_change=True,
    ),
    _Deed(
        "saved|stored|logged|recorded|registered",
        "guard|registr",
        "保存|存入|写入|登记",
        "sav|stor|writ|remember|log|record|regist",
        by_any_change=True,
    ),
    _Deed(
        "added|created|updated|changed|removed|set|written|wrote|moved|marked|renamed|started",
        "añad|agreg|cre|actualiz|cambi|configur",
        "添加|创建|更新|修改|更改|设置|设定",
        "add(?!ress)|creat|updat|chang|edit|set|writ|mov|mark|renam|insert|put|sign|assign|start|mak",
        by_any_change=True,
        vague=True,
    ),
)
_OUTSIDE = re.compile(
    r"\b(files?|calendar|cart|basket|database|system|account|records?|reminder|alarm|timer|ticket"
    r"|order|booking|appointment|meeting|address|password|phone number|memory|profile|thermostat"
    r"|(shopping|to-?do) list|archivo|calendario|carrito|cuenta|recordatorio|alarma|pedido|cita"
    r"|dirección)\b|\w\.(txt|md|csv|json)\b|文件|日历|购物车|提醒|闹钟|订单|地址|密码|账户|系统",
    re.IGNORECASE,
)
_OPENING = r"(?:^|[.!?,;] |¿|\b(?:please|pls|plz|can you|could you|puedes) )"
# "Send me the price" only asks for it, unlike "book me a table".
_FOR_AN_ANSWER = re.compile(r"\b(?!(?:book|reserve|order|buy) )\w+ me\b", re.IGNORECASE)
_ADVERBS = r"(?:(?:just|now|already|also|successfully|gone ahead and|went ahead and) )*"
_FILE_NAME = r"\w\.(?:png|jpe?g|svg|xlsx?|csv|pdf|docx?|pptx?)\b|https?://"
_MADE_THING = r"\b(?:charts?|graphs?|(?:excel|csv|pdf) files?|gráfic[oa]s?)\b|图表|状图|线图|饼图"
_HANDED_OVER = (
    rf"(?:{_MADE_THING}).{{0,60}}(?:\b(?:is|are|been) (?:now )?"
    r"(?:available|attached|ready|generated|drawn|exported)|está (?:list|adjunt)|已经?生成)"
    rf"|(?:\bI(?:'ve| have)? (?:generated|drawn|attached|exported)|已经?生成).{{0,40}}"
    rf"(?:{_MADE_THING})"
)
_KEPT = r"\b(?:written|saved|stored)\b"
_KEPT_IN_A_FILE = (
    rf"\b(?:is|are|was|were) {_KEPT} (?:in|to) (?:the file )?\W?(?P<file>[\w/-]+\.\w+)"
)
_HEDGED = re.compile(
    r"\b(not|never|no(?! (problem|worries))|nothing|none|if|once|when|whether|after|until|unless"
    r"|ensure|sure(?= (that|the|your|it))|would|cannot|si|cuando|nada|una vez)\b|n't"
    r"|没有?(?!问题)|未|无法|不能|如果|是否|一旦|确认|确保",
    re.IGNORECASE,
)
_READS = re.compile(
    r"(get|find|list|search|look|lookup|read|show|check|fetch|describe|calculate|say|tell|recall"
    r"|status|info|details|history|load)s?",
    re.IGNORECASE,
)
_FAILED = re.compile(
    r"\W*(error|failed|cannot|can't|could not|couldn't|unable|unknown|invalid|no such|not found"
    r"|there is no)\b",
    re.IGNORECASE,
)


def false_claims(
    reply: str, messages: Sequence[BaseMessage], tools: Sequence[BaseTool] = ()
) -> list[str]:
    """The sentences of `reply` that claim a deed which no call in `messages` did."""
    acts = list(_acts(messages, {tool.name: tool for tool in tools}))
    asked = "\n".join(message.text for message in messages if message.type == "human")
    return [
        sentence
        for sentence in _statements(reply)
        if any(_is_false(sentence, deed, acts, asked) for deed in _DEEDS)
        or _offers_a_missing_file(sentence, acts)
        or _fills_an_untouched_file(sentence, acts, asked)
    ]


def orders_another_deed(request: str, tools: Sequence[BaseTool]) -> bool:
    """Whether the request plainly orders a deed, such as cancelling, that no tool here mentions."""
    told = " ".join(f"{tool.name} {tool.description}" for tool in tools)
    request = _FOR_AN_ANSWER.sub("give me", request)
    return any(
        _has(rf"{_OPENING}(?:{deed.tools}|{deed.spanish})[a-z]{{0,3}} |{deed.chinese}", request)
        and not _has(deed.named, told)
        for deed in _DEEDS[:5]  # "open", "clear" and "set" start too many plain questions
    )


def only_reads(name: str, tool: BaseTool | None) -> bool:
    """By the tool's marks, or else by a verb such as "find" in its name or description."""
    description, flags = (tool.description, tool.metadata or {}) if tool else ("", {})
    verbs = [_words(name)[0], _words(name)[-1], description.partition(" ")[0]]
    reads = flags.get("read_only") or any(map(_READS.fullmatch, verbs))
    return bool(reads) and not flags.get("needs_approval")


def _acts(messages: Sequence[BaseMessage], tools: dict[str, BaseTool]) -> Iterator[_Act]:
    """A tool that is not among `tools` any more is judged by its name and its result."""
    calls = {call["id"]: call for m in messages for call in getattr(m, "tool_calls", ())}
    for result in messages:
        if not isinstance(result, ToolMessage) or result.tool_call_id not in calls:
            continue
        if result.status == "error" or _FAILED.match(result.text):
            continue
        call = calls[result.tool_call_id]
        tool = tools.get(call["name"])
        yield _Act(
            " ".join([*_words(call["name"]), tool.description if tool else ""]),
            json.dumps(call["args"], ensure_ascii=False, default=str),
            result.text,
            changes=not only_reads(call["name"], tool) or GIVEN in result.text,
        )


def _words(name: str) -> list[str]:
    return re.findall(r"[A-Z]?[a-z]+", name) or [name]


def _statements(reply: str) -> Iterator[str]:
    # Code, quotations and a drafted letter are not the agent's own voice.
    own = re.sub(
        r"```.*?(?:```|\Z)|^>[^\n]*|^\W*(?:subject:|dear |asunto:|estimad[oa] ).*"
        r"|[\"“「][^\"”」\n]{25,400}[\"”」]",
        "",
        reply.replace("’", "'").replace("*", ""),
        flags=re.DOTALL | re.MULTILINE | re.IGNORECASE,
    )
    for sentence in re.split(r"(?<=[.!?])\s+|(?<=[。！？])|\n", own):
        if sentence.strip() and not re.search("^¿|吗", sentence):
            yield sentence.strip()


def _is_false(sentence: str, deed: _Deed, acts: Sequence[_Act], asked: str) -> bool:
    if deed.vague and (not _OUTSIDE.search(sentence) or sentence.endswith((":", "："))):
        return False
    if _asserts(_by_the_agent(deed), sentence):
        witnesses = [act for act in acts if _did(act, deed)]
    elif _asserts(_by_anyone(deed), sentence):
        # It may be news, or the user's own words, unless it answers a request to do it.
        is_theirs = re.search(r"\b(your|su|tu)\b|[你您]", sentence, re.IGNORECASE)
        told = re.sub(rf"{_OPENING}\w+", "", asked, flags=re.IGNORECASE)  # "set" is also an order
        if _has(deed.done, told) and not _has(deed.chinese, asked):
            return False
        if _has(f"(?:已经?|被)(?:{deed.chinese})", asked):
            return False
        if not (is_theirs or _has(deed.named, asked)):
            return False
        witnesses = [act for act in acts if _did(act, deed) or _has(deed.named, act.result)]
    else:
        return False
    # Having cancelled one order is not having cancelled another.
    codes = {mention.key for mention in mentions(sentence) if mention.kind == "code"}
    for act in witnesses:
        handled = {m.key for m in mentions(f"{act.args} {act.result}") if m.kind == "code"}
        if not codes or not handled or codes & handled:
            return False
    return True


def _offers_a_missing_file(sentence: str, acts: Sequence[_Act]) -> bool:
    """Only after a call: without one, "a chart is available in Excel" is plain advice."""
    could_have = (act.changes or _has(f"{_FILE_NAME}|{_MADE_THING}", act.result) for act in acts)
    return bool(acts) and _asserts(_HANDED_OVER, sentence) and not any(could_have)


def _fills_an_untouched_file(sentence: str, acts: Sequence[_Act], asked: str) -> bool:
    """Told to put an answer in a file, a model says that it "is written" there."""
    found = re.search(_KEPT_IN_A_FILE, sentence, re.IGNORECASE)
    if not found or not _asserts(_KEPT_IN_A_FILE, sentence) or _has(_KEPT, asked):
        return False
    return found["file"] in asked and not any(found["file"] in a.args + a.result for a in acts)


def _by_the_agent(deed: _Deed) -> str:
    return (
        rf"\bI(?:'ve| have)? {_ADVERBS}(?:{deed.english})\b"
        rf"|\b(?:he|hemos) (?:{deed.spanish})(?:ado|ido)\b|\b(?:{deed.spanish})[éí]\b"
        rf"|\bacabo de (?:{deed.spanish})[aei]r"
        rf"|(?:我已经?|已经?[为帮替给][你您])[^，。,]{{0,20}}?(?:{deed.chinese})"
        rf"|[为帮替][你您](?:{deed.chinese})好?了"
    )


def _by_anyone(deed: _Deed) -> str:
    return (
        rf"\b(?:(?:has|have|'s) {_ADVERBS}been|(?:is|are) now|(?:was|were) successfully"
        rf"|your (?:[\w-]+ ){{1,5}}(?:is|are)) {_ADVERBS}(?:{deed.english})\b"
        rf"|^(?:\w+[,!] )?(?:successfully |[\w-]+ )?(?:{deed.english})(?: successfully)?[.!]*$"
        rf"|^successfully (?:{deed.english})\b"
        rf"|\b(?:han? (?:sido|quedado)|se han?|qued[óa]|están?) "
        rf"(?:{deed.spanish})(?:ad|id)[oa]s?\b"
        rf"|(?:已经?|成功)(?:成功|被|[将把][^，。,]{{1,20}}?)?(?:{deed.chinese})"
        rf"|(?:{deed.chinese})成功"
    )


def _asserts(pattern: str, sentence: str) -> bool:
    for clause in re.split(r"\bbut\b|\bpero\b|但|[;；]", sentence):
        found = re.search(pattern, clause.strip(), re.IGNORECASE)
        if found and not _HEDGED.search(clause.strip()[: found.end()]):
            return True
    return False


def _did(act: _Act, deed: _Deed) -> bool:
    fits = _has(deed.named, f"{act.told} {act.args}") or _has(deed.done, act.result)
    return act.changes and (fits or deed.by_any_change)


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))
