#pragma once

#include <QHash>
#include <QStringList>

namespace warpline {

/// VerbNet's classes of verbs that behave alike. A subclass counts as its top class.
struct VerbNet {
    QHash<QString, QStringList> classesOfVerb; ///< Names such as "cut-21.1", sorted.
    QHash<QString, QStringList> membersOfClass;

    /// From a ZIP archive or a folder of its XML files. Throws a Failure that names the file and the cause.
    static VerbNet read(const QString& path);
};

} // namespace warpline
