#pragma once

#include "core/recognition/recogniser.h"

namespace warpline {

struct RecognitionRequest {
    QStringList paths; ///< Clips, stills, and folders of them.
    dark::ByPart<QStringList> only;
    qsizetype count = 0;
    DeviceChoice device = DeviceChoice::Automatic;
};

struct RecognitionResult : ComputingNotes {
    QList<std::pair<QString, QList<Proposal>>> files; ///< Those that could be read, with their paths as given.
    bool isUntrained = false;
};

/// Ranks actions for files, which need not be in the project. It changes nothing.
RecognitionResult recogniseFiles(Store& store, const RecognitionRequest& request, const Job& job);

} // namespace warpline
