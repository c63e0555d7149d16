#pragma once

#include <QMap>
#include <QStringList>

namespace warpline {

inline constexpr QStringView kMstcnBackground = u"background";

/// The files in a folder of frame labels, or in its groundTruth folder, by video name.
QMap<QString, QString> frameLabelFiles(const QString& path);

/// Reads one label a line, or a file of predictions with a "Frame level recognition" heading.
QStringList readFrameLabels(const QString& path);

} // namespace warpline
