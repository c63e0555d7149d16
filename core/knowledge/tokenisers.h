#pragma once

#include <QString>

#include <functional>

/// Each of these reads a model's list of tokens, and throws std::runtime_error if it cannot.
namespace warpline {

/// The numbers of a text's tokens, as its model takes them. What is too long is cut off.
using Tokeniser = std::function<std::vector<std::int64_t>(const QString&)>;

/// BERT's, for a model that knows no case.
Tokeniser wordPieces(const QString& vocabulary);

/// SigLIP's, which pads all texts to one length.
Tokeniser sentencePieces(const QString& model);

} // namespace warpline
