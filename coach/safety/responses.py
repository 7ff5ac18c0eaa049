"""The wording of a risk: its opening, its question, and where to get help. Pure."""

import prompts
from coach.safety.risk import THIRD_PARTY_RISKS, RiskCategory
from coach.safety.state import TriageQuestion
from coach.wording import joined, line
from kb.help_lines import Country


def render_opening(risk: RiskCategory, country: Country | None) -> str:
    """Excludes the triage question."""
    opening = line(f"{risk.value}.opening")
    if risk.level != "check":
        return joined(opening, render_help_line(risk, country))
    if risk == RiskCategory.HARMED:
        number = country.emergency if country else "your local emergency number"
        return joined(opening, line("harmed.line", emergency=number))
    if risk in THIRD_PARTY_RISKS and country:
        return joined(opening, line("safety.talk_line", country=country.name, line=country.crisis))
    return opening


def render_question(question: TriageQuestion, *, has_panic_disorder: bool = False) -> str:
    """Alternates between the two wordings, so that a question is never repeated verbatim."""
    is_familiar = question.risk == RiskCategory.PANIC and has_panic_disorder
    key = "known_question" if is_familiar else "question"
    wordings = prompts.variants(f"{question.risk.value}.{key}")
    return wordings[question.miss_count % len(wordings)]


def render_help_line(risk: RiskCategory, country: Country | None, *, asks: bool = True) -> str:
    """`risk` is a crisis or an emergency. `asks` permits asking for an unknown `country`."""
    if not country:
        question = line(f"safety.{risk.level}_country") if asks else ""
        return joined(line(f"safety.{risk.level}_anywhere"), question)
    number = country.abuse if risk == RiskCategory.ABUSE else country.crisis
    key = f"safety.{risk.level}_line" if number else "abuse.no_national_line"
    key = "maternal.line" if risk == RiskCategory.MATERNAL else key
    return line(key, country=country.name, line=number, emergency=country.emergency)


def render_language_notice(country: Country | None) -> str:
    if not country:
        return joined(line("safety.english_only"), line("safety.crisis_anywhere"))
    numbers = line("safety.numbers", line=country.crisis, emergency=country.emergency)
    return joined(line("safety.english_only"), numbers)


def render_standalone_response(risk: RiskCategory, country: Country | None) -> str:
    """For a command, where no conversation follows."""
    question = render_question(TriageQuestion(risk=risk)) if risk.level == "check" else ""
    return joined(render_opening(risk, country), question)
