"""A pack: everything that Sift knows about one kind of decision, as data."""

from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, JsonValue

from sift_core.common.errors import not_found
from sift_core.common.model import Id, Model, Name, fingerprint, sha256
from sift_core.pack.criteria import Basis, Condition, Constraint
from sift_core.pack.guidance import BlindSpot, Rule
from sift_core.pack.topics import Topic
from sift_core.values.attributes import Attribute

# What an obligation may read besides attributes.
AS_OF, SOURCES, STANDING = "as_of", "sources", "standing"
OUT_OF_THE_RUNNING = "out_of_the_running"
BUILT_IN_READS = (AS_OF, SOURCES, STANDING, OUT_OF_THE_RUNNING)


def _as_ports(declared: Any) -> Any:
    if not isinstance(declared, list | tuple):
        return declared
    entries = [entry if isinstance(entry, dict) else {entry: entry} for entry in declared]
    return {port: attribute for entry in entries for port, attribute in entry.items()}


# A check's own name for each input or output, and the attribute that it is bound to. In a list, a bare name is both.
Ports = Annotated[dict[Id, Id], BeforeValidator(_as_ports)]


class Lookup(Model):
    dataset: Id
    by: Id
    """The attribute that holds the key, or `name` for the subject's own name."""


class Obligation(Model):
    id: Id
    question: Name
    per: Literal["case", "option", "requirement", "source"] = "option"
    when: Condition = Condition()
    on_request: bool = False
    """It runs only once someone, or another specialist, has asked for it."""
    each_custom_attribute: bool = False
    """There is one of these for every attribute that a user defines, which it writes as `value`."""
    reads: Ports = Field(default_factory=dict)
    lookups: dict[Id, Lookup] = Field(default_factory=dict)
    writes: Ports = Field(default_factory=dict)
    evidence: Literal["reasoned", "cited", "computed"] = "computed"
    """The least that a model's value must come with: a reason, or a quote. Under `computed` only code writes."""
    required: bool = True
    attempts: Annotated[int, Field(ge=1, le=20)] = 3
    check: Id | None = None
    specialist: Id | None = None
    skill: Id | None = None
    tools: tuple[Id, ...] = ()
    """What a specialist is granted: checks from the core's library, and the workers' own tools."""
    params: dict[str, JsonValue] = Field(default_factory=dict)

    @property
    def recommends(self) -> bool:
        return STANDING in self.reads.values()

    @property
    def matches_clauses(self) -> bool:
        """That is code's work too, but the workers' code, since it takes the sentence model."""
        return "match_clauses" in self.tools

    @cached_property
    def needs(self) -> frozenset[str]:
        """Every attribute that bears on whether it applies or on what it finds."""
        return frozenset({*self.reads.values(), *self.when.attributes, *(it.by for it in self.lookups.values())})

    @cached_property
    def digest(self) -> str:
        return fingerprint(self)


class Skill(Model):
    description: str
    instructions: str
    plan: tuple[Id, ...] = ()
    """The tools that the rules model calls, in order."""


class DocumentRole(Model):
    """A part that a file can play. Roles are tried in order until a reader recognises the file."""

    id: Id
    label: Name
    reader: Id
    basis: Id | None = None
    """The default basis of a case opened from such a file."""
    page_basis: Id | None = None
    """The default on the page, where that differs."""
    own_case: bool = False
    """Each reading in the file is a case of its own, as each letting in a tabulation is."""
    by_sheet: bool = False
    """A workbook may hold this on one sheet and another role on the next."""
    params: dict[str, JsonValue] = Field(default_factory=dict)

    def basis_on(self, surface: str) -> str | None:
        return (self.page_basis if surface == "page" else None) or self.basis


class Checklist(Model):
    """The attributes of a requirement that say where it stands."""

    status: Id
    ready: str = "ready"
    severity: Id | None = None
    """This and the next two are keyed by gap, and make up the inbox."""
    question: Id | None = None
    action: Id | None = None
    records: Id | None = None
    """The case's table of evidence records, which the manifest lists."""
    verified: Id | None = None
    """The case's keyed term by which a person verifies a record."""
    matched: Id | None = None
    """The ids of the records that bear on the requirement."""


class PresetOption(Model):
    """An option that comes with the pack, and is listed for as long as what the case has found calls for it."""

    name: Name
    when: str | None = None
    """A formula over the case's attributes."""
    values: dict[Id, JsonValue] = Field(default_factory=dict)
    """A value that starts with `=` is a formula."""


class Catalogue(Model):
    """A dataset that options can be searched for in, and imported from."""

    dataset: Id
    key: Id
    """The option's attribute that holds its record's id."""
    shows: tuple[Id, ...] = ()
    """The attributes listed beside each search result."""


class Words(Model):
    """The domain's words for Sift's concepts."""

    option: str = "option"
    options: str = "options"
    decision: str = "decision"


class Sentences(Model):
    """What the pack tells a reader. `{attribute}` stands for a value, and a sentence with an unknown is left out."""

    alarm: Id | None = None
    """The code of a flag on the case that goes above everything else."""
    finding: str | None = None
    """About the case. It comes before the ranking, and stands even when there is nothing to decide."""
    of_leader: tuple[str, ...] = ()


class Pack(Model):
    id: Id
    version: str
    title: Name
    description: str = ""
    default: bool = False
    """It is used when none is named."""
    words: Words = Words()
    attributes: tuple[Attribute, ...]
    bases: tuple[Basis, ...] = (Basis(id="standard", label="Standard"),)
    constraints: tuple[Constraint, ...] = ()
    checklist: Checklist | None = None
    """Makes the outcome a checklist of requirements, not a ranking of options."""
    not_needed: Condition | None = None
    """When there is nothing to decide."""
    says: Sentences = Sentences()
    documents: tuple[DocumentRole, ...] = ()
    keeps_other_files: bool = False
    """A file that plays none of the roles is kept as evidence, not refused."""
    options: tuple[PresetOption, ...] = ()
    catalogue: Catalogue | None = None
    obligations: tuple[Obligation, ...] = ()
    rules: tuple[Rule, ...] = ()
    blind_spots: tuple[BlindSpot, ...] = ()
    topics: tuple[Topic, ...] = ()
    consequential_tools: tuple[Id, ...] = ()
    skills: dict[Id, Skill] = Field(default_factory=dict)
    glossary: dict[str, str] = Field(default_factory=dict)
    """The text of each file in its `glossary` folder. It is large, so only the work that needs it parses it."""

    @property
    def outcome(self) -> Literal["ranking", "checklist"]:
        return "checklist" if self.checklist else "ranking"

    @property
    def proposes_layouts(self) -> bool:
        """Whether, with a model, one of its specialists tries the files that the rules could not prove."""
        return any("propose_layout" in obligation.tools for obligation in self.obligations)

    @cached_property
    def stored(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode()

    @cached_property
    def digest(self) -> str:
        return sha256(self.stored)

    @cached_property
    def attributes_by_id(self) -> dict[str, Attribute]:
        return {attribute.id: attribute for attribute in self.attributes}

    @cached_property
    def glossary_digest(self) -> str:
        return fingerprint(self.glossary)

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        """Packs are cache keys, and comparing two copies field by field costs more than most checks do."""
        return isinstance(other, Pack) and self.digest == other.digest

    def basis(self, basis_id: str) -> Basis:
        for basis in self.bases:
            if basis.id == basis_id:
                return basis
        raise not_found("basis", basis_id, (basis.id for basis in self.bases))


@lru_cache(maxsize=64)
def restore_pack(stored: bytes) -> Pack:
    pack = Pack.model_validate_json(stored)
    pack.__dict__["stored"] = stored  # a later schema may spell it differently, and the digest must not move
    return pack
