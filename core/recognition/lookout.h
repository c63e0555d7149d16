#pragma once

#include "core/jobs/computing_notes.h"
#include "core/recognition/clip.h"
#include "core/recognition/picture_vectors.h"
#include "core/recognition/sight.h"
#include "core/store/store.h"

namespace warpline {

/// Looks at clips. All that it measures is cached, and the model is loaded only for what is not.
class Lookout {
public:
    explicit Lookout(DeviceChoice device) : pictures_(device) {}

    /// Nothing for a clip that cannot be read, and the notes say why. Throws a Failure if the model cannot be had.
    QList<std::optional<Sight>> look(Store& store, const Project& project, const QList<Clip>& clips, const Job& job,
                                     ComputingNotes& notes);

private:
    class Viewing;

    PictureVectors pictures_;
    /// Of the last video, since the open one is looked at again and again.
    std::pair<std::optional<Footage>, std::shared_ptr<const alignment::Samples>> lastMotion_;
    std::mutex mutex_; ///< For that, and for the store.
};

/// A small picture from the middle of a clip. Throws a Failure.
QImage thumbnailOf(Store& store, const Clip& clip, QSize limit);

} // namespace warpline
