#include "common/ui/profile.h"

#include <iostream>

/// petka_saver FOLDER TIMES: adds one to a counter in the profile again and again, and prints each value once
/// it is saved. The profile's tests run it, and kill it.
int main(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    const petka::NumberSetting counter{"count", 0, 0, 1'000'000};
    petka::Profile profile(arguments.value(1));
    for (int left = arguments.value(2).toInt(); left > 0; --left) {
        profile.change(
            [counter](petka::ProfileValues& values) { values[counter.key] = counter.read(values) + 1; });
        std::cout << std::to_string(profile.get(counter)) + '\n' << std::flush;
    }
}
