"""Workspaces, and who belongs to which."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy import Connection, Select, and_, bindparam, delete, select, update

from sift_core.common.errors import Conflict, Forbidden, Invalid, NotFound, ambiguous, not_found
from sift_core.common.model import Id, Model, Name
from sift_core.common.people import UNNAMED
from sift_core.common.policy import Access, Actor, Role, Trust
from sift_core.decision.next_step import Team
from sift_infra.accounts.grants import end_grants, trust_from, what_would_end
from sift_infra.db.database import Database, Now
from sift_infra.db.ids import derived_id
from sift_infra.db.tables.accounts import invitations, logins, memberships, principals, tokens, workspaces
from sift_infra.db.tables.teamwork import follow_ups, question_assignments
from sift_infra.db.tables.visits import visits
from sift_infra.db.tables.webhooks import senders
from sift_infra.lowerings import note_lowering

LOCAL = "local"
OWNER = Actor(id="owner", name=UNNAMED, kind="person", role="admin", workspace=LOCAL)

Approvals = Annotated[int, Field(ge=1, le=5)]

_ITS_LOGIN = and_(logins.c.workspace_id == bindparam("workspace"), logins.c.principal_id == principals.c.id)
_MEMBERS = (
    select(*principals.c["id", "name", "kind"], *memberships.c["role", "trust"], logins.c.email)
    .select_from(principals.join(memberships).outerjoin(logins, _ITS_LOGIN))
    .where(memberships.c.workspace_id == bindparam("workspace"))
    .order_by(principals.c.kind.desc(), principals.c.name)
)


class Workspace(Model):
    id: str
    name: str
    approvals_needed: int


class NewWorkspace(Model):
    id: Id
    name: Name


class WorkspaceChange(Model):
    name: Name | None = None
    approvals_needed: Approvals | None = None
    """How many different people must approve a recommendation."""


class Member(Model):
    id: str
    name: str
    kind: Literal["person", "agent"]
    role: Role
    email: str | None
    trust: Trust | None = None
    """Set for an agent whose documents count with no person's confirmation."""

    def is_called(self, wanted: str) -> bool:
        return wanted.lower() in (self.id, self.email, self.name.lower())

    def acting_in(self, workspace: str) -> Actor:
        return Actor(id=self.id, name=self.name, kind=self.kind, role=self.role, workspace=workspace, trust=self.trust)


class ChangedMember(Member):
    notes: tuple[str, ...] = ()
    """What became of the agents' credentials and trust, where an admin ceased to be one."""


class Members:
    def __init__(self, database: Database) -> None:
        self._database = database

    def local_owner(self, workspace: str = LOCAL) -> Actor:
        """Whoever can open the database directly, as the CLI does. They are an admin of every workspace."""
        try:
            return self.actor(workspace, OWNER.id)
        except NotFound:
            if workspace != LOCAL:
                raise not_found("workspace", workspace, [it.id for it in self.workspaces(OWNER)]) from None
            self._found(LOCAL, "My workspace")
            return OWNER

    def add_workspace(self, owner: Actor, wanted: NewWorkspace) -> Actor:
        """The owner, as a member of it."""
        _require_owner(owner)
        if not self._found(wanted.id, wanted.name):
            raise Conflict(f'There is already a workspace "{wanted.id}".')
        return self.local_owner(wanted.id)

    def workspaces(self, owner: Actor) -> list[Workspace]:
        _require_owner(owner)
        with self._database.read() as connection:
            return [Workspace(**row) for row in connection.execute(_WORKSPACES.order_by(workspaces.c.id)).mappings()]

    def workspace(self, actor: Actor) -> Workspace:
        actor.require(Access.READ)
        with self._database.read() as connection:
            return Workspace(**connection.execute(_WORKSPACES.filter_by(id=actor.workspace)).mappings().one())

    def change_workspace(self, admin: Actor, change: WorkspaceChange) -> Workspace:
        admin.require(Access.ADMINISTER)
        if values := change.model_dump(exclude_none=True):
            with self._database.write() as transaction:
                connection, its = transaction.connection, _WORKSPACES.filter_by(id=admin.workspace)
                before = connection.execute(its.with_for_update(key_share=True)).one().approvals_needed
                connection.execute(update(workspaces).filter_by(id=admin.workspace).values(values))
                if change.approvals_needed and change.approvals_needed < before:
                    note_lowering(connection, admin, before, change.approvals_needed)
        return self.workspace(admin)

    def actor(self, workspace: str, principal: str) -> Actor:
        query = select(*principals.c["id", "name", "kind"], *memberships.c["role", "trust"]).join(memberships)
        with self._database.read() as connection:
            row = connection.execute(query.filter_by(workspace_id=workspace, principal_id=principal)).first()
        if row is None:
            raise NotFound("There is no such member of this workspace.")
        return Actor(**{**row._asdict(), "trust": trust_from(row.trust)}, workspace=workspace)

    def all(self, actor: Actor) -> list[Member]:
        actor.require(Access.READ)
        with self._database.read() as connection:
            return members_of(connection, actor.workspace)

    def team(self, actor: Actor) -> Team:
        actor.require(Access.READ)
        with self._database.read() as connection:
            return team_of(connection, actor.workspace)

    def find(self, actor: Actor, wanted: str) -> Member:
        """By id, email address or name."""
        known = self.all(actor)
        found = [it for it in known if it.is_called(wanted)]
        if not found:
            raise not_found("member", wanted, [it.name for it in known])
        if len(found) > 1:
            raise ambiguous(wanted, (f"{it.id} ({it.kind})" for it in found))
        return found[0]

    def named(self, admin: Actor, name: str, kind: Literal["person", "agent"], role: Role) -> Actor:
        """The member of this name and kind, added if need be, and now with this role."""
        admin.require(Access.ADMINISTER)
        member = Actor(
            id=derived_id(admin.workspace, kind, name), name=name, kind=kind, role=role, workspace=admin.workspace
        )
        with self._database.write() as transaction:
            admit(self._database, transaction.connection, member)
        return member

    def change_role(self, admin: Actor, wanted: str, role: Role) -> ChangedMember:
        member = self._another(admin, wanted)
        change = update(memberships).filter_by(workspace_id=admin.workspace, principal_id=member.id)
        with self._database.write() as transaction:
            transaction.connection.execute(change.values(role=role))
            notes = _step_down(transaction.connection, admin.workspace, member) if role != "admin" else ()
        return ChangedMember(**{**dict(member), "role": role}, notes=notes)

    def set_trust(self, admin: Actor, wanted: str, *, trusted: bool) -> Member:
        """It holds for what the agent hands in from now on."""
        admin.require(Access.ADMINISTER)
        admin.require(Access.EDIT)  # a narrow token cannot give what it lacks
        member = self.find(admin, wanted)
        if member.kind != "agent":
            raise Invalid(f"{member.name} is a person, whose documents count already. Name an agent or a sender.")
        trust = Trust(by=admin.id, name=admin.name, at=datetime.now(UTC)) if trusted else None
        change = update(memberships).filter_by(workspace_id=admin.workspace, principal_id=member.id)
        with self._database.write() as transaction:
            transaction.connection.execute(change.values(trust=trust.model_dump_json() if trust else None))
        return member.model_copy(update={"trust": trust})

    def ends_with(self, admin: Actor, member: Member) -> list[str]:
        """What would become of the agents' credentials and trust, if this member were removed."""
        admin.require(Access.ADMINISTER)
        with self._database.read() as connection:
            return what_would_end(connection, admin.workspace, member.id) if _is_admin(member) else []

    def remove(self, admin: Actor, wanted: str) -> ChangedMember:
        """Every credential of theirs ends, and stays ended if they join again. Their name stays in the record."""
        member = self._another(admin, wanted)
        theirs = {"workspace_id": admin.workspace, "principal_id": member.id}
        with self._database.write() as transaction:
            for statement in (
                *(delete(table).filter_by(**theirs) for table in (memberships, logins, senders, visits)),
                delete(question_assignments).filter_by(**theirs),
                delete(invitations).filter_by(workspace_id=admin.workspace, email=member.email),
                delete(invitations).filter_by(workspace_id=admin.workspace, invited_by=member.id),
                update(tokens).filter_by(**theirs, revoked_at=None).values(revoked_at=Now()),
                update(follow_ups).filter_by(workspace_id=admin.workspace, assignee=member.id).values(assignee=None),
            ):
                transaction.connection.execute(statement)
            return ChangedMember(**dict(member), notes=_step_down(transaction.connection, admin.workspace, member))

    def _another(self, admin: Actor, wanted: str) -> Member:
        admin.require(Access.ADMINISTER)
        member = self.find(admin, wanted)
        if member.id == OWNER.id:
            raise Conflict("The owner stands for whoever runs the service, and is always an admin.")
        if member.id == admin.id:
            raise Conflict("Another admin must change your own membership.")
        return member

    def _found(self, workspace: str, name: str) -> bool:
        add = self._database.insert(workspaces).values(id=workspace, name=name).on_conflict_do_nothing()
        with self._database.write() as transaction:
            is_new = transaction.connection.execute(add.returning(workspaces.c.id)).first() is not None
            admit(self._database, transaction.connection, OWNER.model_copy(update={"workspace": workspace}))
        return is_new


_WORKSPACES: Select[*tuple[object, ...]] = select(*(workspaces.c[name] for name in Workspace.model_fields))


def _require_owner(actor: Actor) -> None:
    if actor.id != OWNER.id:
        raise Forbidden("Only whoever runs the service can see or add workspaces.")


def _is_admin(member: Member) -> bool:
    return (member.kind, member.role) == ("person", "admin")


def _step_down(connection: Connection, workspace: str, member: Member) -> tuple[str, ...]:
    return tuple(end_grants(connection, workspace, member.id)) if _is_admin(member) else ()


def members_of(connection: Connection, workspace: str) -> list[Member]:
    rows = connection.execute(_MEMBERS, {"workspace": workspace})
    return [Member(**{**row._asdict(), "trust": trust_from(row.trust)}) for row in rows]


def team_of(connection: Connection, workspace: str) -> Team:
    people = [it.acting_in(workspace) for it in members_of(connection, workspace) if it.kind == "person"]
    return Team(people, connection.execute(_WORKSPACES.filter_by(id=workspace)).one().approvals_needed)


def admit(database: Database, connection: Connection, member: Actor) -> None:
    add = database.insert(principals).values(id=member.id, name=member.name, kind=member.kind)
    connection.execute(add.on_conflict_do_update(index_elements=[principals.c.id], set_={"name": member.name}))
    join = database.insert(memberships).values(workspace_id=member.workspace, principal_id=member.id, role=member.role)
    connection.execute(
        join.on_conflict_do_update(index_elements=list(memberships.primary_key), set_={"role": member.role})
    )
