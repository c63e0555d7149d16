#pragma once

#include <QString>

/// The attributes under which BORIS's own notions are kept. Those that start with "_" are not shown for editing.
namespace warpline::boris {

// Of a step or an event.
inline constexpr QLatin1StringView kModifiers("modifiers");
inline constexpr QLatin1StringView kComment("comment");
inline constexpr QLatin1StringView kEndComment("end comment");
// Of a tier. Its other attributes, and its video's, are the variables.
inline constexpr QLatin1StringView kSubject("subject");
inline constexpr QLatin1StringView kObservation("_observation"); ///< Its id, date and description.
inline constexpr QLatin1StringView kDefinitions("_definitions"); ///< Of the project's subjects and variables.

inline constexpr QLatin1StringView kNoSubject("No focal subject");
/// BORIS has no status, so this starts the comment.
inline constexpr QLatin1StringView kSuggested("[suggested]");

} // namespace warpline::boris
