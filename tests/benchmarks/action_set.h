#pragma once

#include "core/knowledge/glossary.h"
#include "core/recognition/sight.h"
#include "models/dark/trainer.h"

namespace warpline {

/// Clips with their true actions. Their groups are subjects or videos, counted from 0 in the order of their names.
struct ActionSet {
    QString name;
    Glossary glossary; ///< Its words alone: which pairs occur is not told to any model.
    dark::Examples examples;
    QList<Sight> sights; ///< Empty where the user has supplied the features.
    std::function<bool(std::size_t)> isTest;
    /// Whether groups are so few that each is tested by itself, after training on the others.
    bool leavesOneOut = false;

    dark::Examples examplesFor(const dark::Recipe& recipe) const;
};

/// VERB/NOUN/FILE folders whose files' names start with their subject. Every third subject is tested.
ActionSet stillsIn(const QString& folder);

/// The true segments of videos in the MS-TCN layout. Every second video is tested.
ActionSet segmentsIn(const QString& folder);

/// EPIC-KITCHENS-100's label files, and a folder with NARRATION_ID.npy for each clip, or with such files in verb/ and
/// noun/. Clips with no features and classes with fewer than ten clips are left out. The validation clips are tested.
ActionSet epicIn(const QString& labels, const QString& features);

/// The verb and noun of each class, and the pair of each clip in one of that set's label files.
dark::ByPart<QStringList> epicWords(const QString& labels);
QList<std::pair<QString, dark::Pair>> epicClips(const QString& labels, bool isValidation);

} // namespace warpline
