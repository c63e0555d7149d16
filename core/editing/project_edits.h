#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"

/// Edits that reach beyond one tier's steps. Each throws a Failure that says why it cannot be made.
namespace warpline {

void removeWithContent(Edit& edit, const Annotation& annotation);

Edit addLabel(const Project& project, const QString& name);

/// Changes a label's name, words, colour or key. Giving it another label's name merges it into that one, throughout
/// the project. A key that another label has is taken from it.
Edit changeLabel(const Project& project, const Label& changed);

/// Only a label that nothing uses.
Edit removeLabel(const Project& project, LabelId id);

/// The keys of labels: their own, and then the free digits for the first labels that have none.
QHash<QString, LabelId> labelKeys(const QList<Label>& labels);

/// Gives a note new text. With none, it removes the mark, of whatever kind.
Edit changeMark(const Mark& mark, const QString& text);

Edit addTier(const AnnotatedVideo& video, const QString& name);
Edit renameTier(const AnnotatedVideo& video, TierId tier, const QString& name);
Edit removeTier(const AnnotatedVideo& video, TierId tier);

/// Restricts analysis to part of the picture, for one tier or, with none, for the video. An empty region lifts that.
Edit setRegion(const AnnotatedVideo& video, TierId tier, QRectF region);

/// From the project only. The files stay where they are.
Edit removeVideo(const AnnotatedVideo& video);

} // namespace warpline
