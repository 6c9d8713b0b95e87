"""The reader's labels. tools/train/examples/reader/README.md defines them; a new one goes at the end of its list."""

QUESTIONS = "none origin destination date class train pnr travellers dishes details confirmation value".split()
REQUESTS = """pnr_status my_bookings train_schedule departures ticket_booking tatkal_booking ticket_cancel refund_status
seat_availability fare_enquiry platform_info coach_position live_status food_order complaint complaint_status
general_query""".split()
SMALL_TALK = "greeting thanks out_of_scope".split()
STEERING = "inform affirm deny wait more language human emergency distress add_traveller remove_traveller".split()
QUALIFIERS = "return same own fastest soonest cheapest earliest latest".split()
# Every message has at least one of these.
MAIN_COMMANDS = [*REQUESTS, *SMALL_TALK, *STEERING]
COMMANDS = [*MAIN_COMMANDS, *QUALIFIERS]
PLACE_ROLES = "from to at place".split()
VALUE_ROLES = (
    "train date time arrival class quota pnr phone coach seat count name age gender berth item language".split()
)
ROLES = [*PLACE_ROLES, "not", *VALUE_ROLES]
ROLE_TAGS = ["O", *(f"{edge}-{role}" for role in ROLES for edge in "BI")]
# The older examples mark a station without its role, so any role that a place can have is right.
OPEN_TAGS = {f"{edge}-LOC": [f"{edge}-{role}" for role in (*PLACE_ROLES, "not")] for edge in "BI"}
ANSWER_TAGS = [*ROLE_TAGS, *OPEN_TAGS]


def only(commands: list[str], unsettled: list[str] | None = None) -> dict[str, float]:
    """A message's answers: it has these commands and no other, except perhaps the unsettled ones."""
    if unknown := set(commands) - set(COMMANDS):
        raise ValueError(f"{', '.join(sorted(unknown))} is no command of the reader.")
    settled = (command for command in COMMANDS if command in commands or command not in (unsettled or []))
    return {command: float(command in commands) for command in settled}
