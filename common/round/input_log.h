#pragma once

#include "common/core/input/input.h"

#include <stdexcept>
#include <string>

/// The lossless encoding of a round's inputs as bytes. docs/architecture.md describes the format.
namespace petka {

class BadInputLog : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class InputLogWriter {
public:
    void add(const Input& input);
    std::string bytes() const;

private:
    std::string finishedRuns_;
    Vec lastPoint_; ///< The last point in `finishedRuns_`. The next point is stored relative to it.
    Input input_;
    int steps_ = 0; ///< How many of the latest steps had `input_`, and are not yet in `finishedRuns_`.
};

class InputLogReader {
public:
    explicit InputLogReader(std::string bytes) : bytes_(std::move(bytes)) {}

    /// Returns the next step's input, or null at the end of the log. Throws BadInputLog if it is corrupt.
    const Input* next();

private:
    std::string bytes_;
    std::size_t position_ = 0;
    Vec lastPoint_;
    Input input_;
    int stepsLeft_ = 0; ///< For how many more steps the input stays `input_`.
};

} // namespace petka
