#pragma once

#include "common/storage/files/save_fault.h"

#include <stdexcept>

namespace petka::moving {

/// Why progress cannot be exported or imported.
class MoveError : public std::runtime_error {
public:
    enum class Fault {
        Unreadable,
        NotProgress,
        Damaged,
        TooNew,
        TooLarge,
        ProfileFile, ///< The export would replace one of the profile's own files.
        NoRoom,      ///< The import would leave more than `players::kMost` players.
        NotSaved,
        RoundsNotSaved ///< Everything but some waiting rounds has been imported.
    };

    explicit MoveError(Fault fault, SaveFault cause = {})
        : std::runtime_error("progress cannot be moved"), fault_(fault), cause_(std::move(cause)) {}

    Fault fault() const { return fault_; }
    /// Why saving failed, for the faults NotSaved and RoundsNotSaved.
    const SaveFault& cause() const { return cause_; }

private:
    Fault fault_;
    SaveFault cause_;
};

} // namespace petka::moving
