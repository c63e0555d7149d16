// Times the image encoder against the same checkpoint in PyTorch's eager mode, run by the Python that WARPLINE_PYTHON
// names.

#include "benchmarks/timing.h"
#include "core/features/appearance.h"
#include "models/common/parallel.h"

#include <QCoreApplication>
#include <QProcess>

#include <iostream>
#include <print>

namespace {

using namespace warpline;

constexpr int kWidth = 168;
constexpr int kHeight = 98;
constexpr int kRepeats = 7;

// It encodes one batch for each line that it reads, and then answers.
constexpr auto kEager = u"import sys, torch, transformers\n"
                        "model = transformers.AutoModel.from_pretrained('%1', revision='%2').eval()\n"
                        "pictures = torch.rand(%3, 3, %4, %5)\n"
                        "for _ in sys.stdin:\n"
                        "    with torch.inference_mode():\n"
                        "        model(pictures).last_hidden_state[:, 1:].mean(1)\n"
                        "    print(flush=True)\n";

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const auto cores = static_cast<int>(usableCores());
    const int count = 4 * cores;
    const auto encoder = loadAppearanceEncoder(DeviceChoice::Cpu, Job());
    encoders::Pictures pictures{kWidth, kHeight, std::vector<std::uint8_t>(std::size_t{3} * kWidth * kHeight * count)};
    std::ranges::generate(pictures.bytes, [value = 0]() mutable { return static_cast<std::uint8_t>(++value % 251); });

    QProcess python;
    const QString script = QString::fromUtf16(kEager)
                               .arg(appearanceModel().repository, appearanceModel().revision)
                               .arg(count)
                               .arg(kHeight)
                               .arg(kWidth);
    python.start(qEnvironmentVariable("WARPLINE_PYTHON", u"python3"_s), {u"-c"_s, script});
    const auto theirs = [&] {
        python.write("\n");
        if (!python.waitForReadyRead(-1)) {
            throw std::runtime_error("PyTorch did not run: " + python.readAllStandardError().toStdString());
        }
        python.readAll();
    };
    const std::vector<double> times = race(kRepeats, {theirs, [&] { encoder->encode(pictures, cores); }});
    python.closeWriteChannel();
    python.waitForFinished();
    std::println(
        "| PyTorch, ms a picture | Warpline, ms a picture | Ratio |\n|---|---|---|\n| {:.1f} | {:.1f} | {:.2f} |",
        times[0] / count, times[1] / count, times[0] / times[1]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
