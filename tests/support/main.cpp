#include <QApplication>

#include <gmock/gmock.h>

#ifdef __SANITIZE_THREAD__
#include <dlfcn.h>
#include <sched.h>

#include <cstdarg>

// QProcess starts a child that shares its memory, and ThreadSanitizer takes every child for one with a copy.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(start, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}
#endif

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
