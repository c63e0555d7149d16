#pragma once

#include "models/common/index.h"
#include "models/common/matrix.h"

#include <array>

/// DARK: actions as a verb and a noun, recognised apart. docs/recognition.md explains the method.
namespace warpline::dark {

enum class Part { Verb, Noun };

inline constexpr std::array kParts{Part::Verb, Part::Noun};

constexpr Part otherThan(Part part) {
    return part == Part::Verb ? Part::Noun : Part::Verb;
}

template <class Value>
struct ByPart {
    Value verb{};
    Value noun{};

    Value& operator[](Part part) { return part == Part::Verb ? verb : noun; }
    const Value& operator[](Part part) const { return part == Part::Verb ? verb : noun; }
    friend auto operator<=>(const ByPart&, const ByPart&) = default;
};

/// A place in a graph. Its first nodes are the words of one part, in their order.
using Node = Index<struct NodeAxis>;
using Pair = ByPart<Node>;

struct Link {
    Node from;
    Node to;
    bool isUpwards = true; ///< Whether `to` is the more general one. Otherwise they are equals.

    friend auto operator<=>(const Link&, const Link&) = default;
};

/// The verbs or the nouns, with what is known of them from language.
struct Words {
    std::int64_t count = 0;
    Matrix meanings; ///< A word vector for each node.
    std::vector<Link> links;
    Matrix captions; ///< A row a word, in the image–text model's space. With no such model it has no columns.
};

enum class Propagation {
    None,
    OneWay, ///< Both layers average direct neighbours.
    TwoWay, ///< The first layer averages all descendants, and the second all ancestors.
};

/// For each node, those that a layer averages. It is among them.
using Neighbourhoods = std::vector<std::vector<std::int64_t>>;

std::array<Neighbourhoods, 2> neighbourhoodsOf(const Words& words, Propagation propagation);

/// Less their mean, and of unit length. What all words share says nothing of any.
Matrix contrasted(const Matrix& vectors);

} // namespace warpline::dark
