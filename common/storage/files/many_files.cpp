#include "common/storage/files/many_files.h"

#include <atomic>
#include <thread>
#include <vector>

namespace petka {

std::optional<std::size_t> firstFailedWrite(std::size_t count,
                                            const std::function<bool(std::size_t)>& write) {
    constexpr std::size_t kFilesPerExtraThread = 6;
    constexpr std::size_t kMostExtraThreads = 11;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> failed = count;
    const auto work = [&] {
        for (std::size_t index = next++; index < count && failed == count; index = next++)
            if (!write(index))
                failed = index;
    };
    std::vector<std::jthread> threads(std::min(count / kFilesPerExtraThread, kMostExtraThreads));
    for (std::jthread& thread : threads)
        thread = std::jthread(work);
    work();
    threads.clear();
    return failed == count ? std::nullopt : std::optional(failed.load());
}

} // namespace petka
