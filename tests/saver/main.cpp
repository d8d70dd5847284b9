#include "common/storage/profile.h"

#include <iostream>

/// petka_saver FOLDER TIMES: adds one to a counter in the profile again and again, and prints each value once
/// it is saved. The profile's tests run it, and kill it.
int main(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    const petka::NumberSetting counter{"count", 0, 0, 1'000'000};
    petka::ProfileFile file(arguments.value(1));
    for (int left = arguments.value(2).toInt(); left > 0;) {
        const petka::ProfileFile::Result result = file.rewrite(
            [&counter](petka::ProfileValues& values) { values[counter.key] = counter.read(values) + 1; });
        // On a slow disk, another saver can hold the lock for longer than a save will wait.
        if (!result.saved)
            continue;
        std::cout << std::to_string(counter.read(result.values)) + '\n' << std::flush;
        --left;
    }
}
