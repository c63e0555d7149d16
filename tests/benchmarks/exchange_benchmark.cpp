// Imports and exports 100,000 segments in each format, through the command line.

#include "benchmarks/timing.h"
#include "core/common/files.h"
#include "core/formats/export_format.h"
#include "support/fixtures.h"
#include "support/program.h"

#include <QTemporaryDir>

#include <iostream>
#include <random>

namespace warpline {
namespace {

constexpr int kVideos = 100;
constexpr int kSegmentsAVideo = 1000;
constexpr int kFramesASegment = 12;

double secondsOf(const QStringList& arguments) {
    return millisecondsOf([&] {
               if (const Program::Outcome outcome = runProgram(arguments); outcome.status != 0) {
                   throw std::runtime_error(outcome.errors.toStdString());
               }
           }) /
           1000;
}

void measure(const QTemporaryDir& folder) {
    std::mt19937 random(1);
    QByteArray table = "video,label,start_frame,end_frame\n";
    for (int video = 0; video < kVideos; ++video) {
        Matrix features(std::int64_t{kSegmentsAVideo} * kFramesASegment, 2);
        features(0, 0) = static_cast<float>(video);
        writeAtomically(folder.filePath(u"features/v%1.npy"_s.arg(video)), fixtures::npy(features));
        for (int start = 0; start < features.rows(); start += kFramesASegment) {
            table += u"v%1,take thing%2,%3,%4\n"_s.arg(video)
                         .arg(random() % 200)
                         .arg(start)
                         .arg(start + 1 + random() % (kFramesASegment - 1))
                         .toUtf8();
        }
    }
    const QString blank = folder.filePath(u"blank.warpline"_s);
    const QString full = folder.filePath(u"full.warpline"_s);
    const auto importInto = [&](const QString& project, const QString& source) {
        QFile::remove(project);
        QFile::copy(blank, project);
        return secondsOf({u"import"_s, project, source, u"--annotations"_s});
    };
    secondsOf({u"import"_s, blank, folder.filePath(u"features"_s), u"--fps"_s, u"30000/1001"_s});
    writeAtomically(folder.filePath(u"all.csv"_s), table);
    importInto(full, folder.filePath(u"all.csv"_s));

    std::cout << "| Format | Export, s | Import, s |\n|---|---|---|\n";
    for (const ExportFormat& format : exportFormats()) {
        if (format.of == ExportFormat::Of::Pictures || format.of == ExportFormat::Of::Labels) {
            continue;
        }
        const QString out = folder.filePath(format.name.toString());
        std::vector<double> exports;
        std::vector<double> imports;
        for (int repeat = 0; repeat < 3; ++repeat) {
            QDir(out).removeRecursively();
            exports.push_back(secondsOf({u"export"_s, full, out, u"--format"_s, format.name.toString()}));
            imports.push_back(importInto(folder.filePath(u"again.warpline"_s), out));
        }
        std::cout << u"| `%1` | %2 | %3 |"_s.arg(format.name)
                         .arg(median(exports), 0, 'f', 2)
                         .arg(median(imports), 0, 'f', 2)
                         .toStdString()
                  << '\n'
                  << std::flush;
    }
}

} // namespace
} // namespace warpline

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    warpline::measure(QTemporaryDir());
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
