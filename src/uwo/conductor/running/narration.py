"""The journal's events as lines of progress."""

from collections.abc import Callable, Iterator
from typing import Any

from uwo.run.state import Event


def narrate(event: Event, read: Callable[[str], Any]) -> Iterator[str]:
    match event["event"]:
        case "resolved":
            yield f"workflow {event['workflow']}" + ", since none fits yet" * (
                event["purpose"] == "acquisition"
            )
        case "gates":
            yield f"gates ({event['purpose']}): " + ", ".join(map(" ".join, event["gates"].items()))
        case "wave":
            workers = ", ".join(f"{entry['task']} on {entry['model']}" for entry in event["tasks"])
            yield f"wave {event['wave']}{' (repair)' * event['repair']}: {workers}"
        case "returned":
            for result in event["results"]:
                if result["outcome"] != "answered":
                    yield f"  {result['task']}: no result ({result['outcome']})"
        case "judged" if event["status"] == "rejected":
            cause = str(read(event["detail"])).partition("\n")[0].rstrip(":")
            yield f"  {event['task']}: rejected ({event['reason']}): {cause[:300]}"
        case "judged":
            commit = f" as {event['revision'][:10]}" if "revision" in event else ""
            yield f"  {event['task']}: {event['status']}{commit}"
        case "barrier":
            yield f"barrier {event['wave']}: {event['status']}"
        case "retargeted":
            yield f"the run's branch has moved; going on from {event['revision'][:10]}"
        case "reopened":
            yield "this clone lacks the answers that were not integrated, so those tasks run again"
