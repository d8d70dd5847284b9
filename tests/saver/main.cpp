#include "common/storage/profile.h"

#include <iostream>

/// petka_saver FOLDER TIMES: adds one to a counter in the profile again and again, and prints each value once
/// it is saved. The profile's tests run it, and kill it.
int main(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    const petka::NumberSetting counter{"count", 0, 0, 1'000'000};
    petka::ProfileFolder folder(arguments.value(1));
    for (int left = arguments.value(2).toInt(); left > 0;) {
        const petka::ProfileFolder::Saved saved = folder.rewrite([&counter](petka::Household& household) {
            household.shared[counter.key] = counter.read(household.shared) + 1;
        });
        // On a slow disk, another saver can hold the lock for longer than a save will wait.
        if (saved.fault && saved.fault->kind == petka::SaveFault::Kind::Locked)
            continue;
        if (saved.fault)
            return 1;
        std::cout << std::to_string(counter.read(saved.household.shared)) + '\n' << std::flush;
        --left;
    }
}
