// What can be tapped instead of said. Each is sent as words, and takes the same path as speech.
const SCALE = Array.from({ length: 11 }, (_, value) => String(value));

function getSafetyReplies(expects, safety, activity) {
  const isPacing = activity?.kind === "breathing" && activity.state === "running" && activity.step === "pacing";
  if (expects === "yes_no") return isPacing ? ["Yes", "No", "Stop"] : ["Yes", "No"];
  if (expects === "nothing") return ["Stop", "I'm safe"];
  return ["I'm safe", "That's not what I meant", ...(safety === "crisis" ? ["Help me breathe"] : [])];
}

export function repliesTo({ expects, safety, activity, exercise }) {
  if (safety !== "none") return getSafetyReplies(expects, safety, activity);
  if (expects === "yes_no") return ["Yes", "No", "Why?"];
  if (expects === "rating") return [...SCALE, "Skip"];
  if (activity?.state === "paused") return ["Carry on", "Stop"];
  const hasNoPace = exercise || activity?.kind === "focus";
  if (expects === "nothing") return hasNoPace ? ["Pause", "Stop"] : ["Pause", "Slower", "Faster", "Stop"];
  if (exercise) return ["Done", "I'm stuck", "Say that again", "Stop"];
  return ["I'm anxious", "I can't sleep", "Help me focus", "Which exercises are there?"];
}
