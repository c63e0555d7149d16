#include <QApplication>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Tests read English, also from the system's own messages and from the programs that they start.
    qputenv("WARPLINE_LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
