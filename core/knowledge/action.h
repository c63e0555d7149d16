#pragma once

#include "core/annotation/label_name.h"
#include "core/annotation/records.h"

namespace warpline {

/// A verb and a noun, as text. The noun may be empty.
using Action = dark::ByPart<QString>;

namespace dark {
inline std::size_t qHash(const Action& action, std::size_t seed = 0) {
    return qHashMulti(seed, action.verb, action.noun);
}
} // namespace dark

/// What all spellings of it have in common.
inline Action keyOf(const Action& action) {
    return {labelKey(action.verb), labelKey(action.noun)};
}

inline Action actionOf(const Label& label) {
    return {label.verb.isEmpty() ? labelKey(label.name) : label.verb, label.noun};
}

/// Such as "turn on tap".
inline QString phraseOf(const Action& action) {
    return (labelKey(action.verb) + u' ' + labelKey(action.noun)).trimmed();
}

} // namespace warpline
