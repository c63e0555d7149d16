#pragma once

#include "core/jobs/job.h"

namespace warpline {

/// One version of a file on Hugging Face.
struct HubFile {
    QString repository;
    QString revision;
    QString name;
    qint64 size = 0;
    QByteArray sha256; ///< In hexadecimal.
};

/// The path of a checked copy: in the folder that WARPLINE_MODELS names, else in the cache, where it is downloaded if
/// need be. A download that was cut off carries on. The offline setting, HF_HUB_OFFLINE, HF_ENDPOINT and the system's
/// proxy are honoured. Throws a Failure.
QString obtain(const HubFile& file, const Job& job);

/// Whether obtain() is likely to need no download.
bool isAtHand(const HubFile& file);

} // namespace warpline
