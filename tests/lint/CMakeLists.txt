# What clang-tidy reads. Most of its work is on the headers of Qt and the standard library, once for each file that
# it is given, so it gets all the code as a few large files. They are never built.
function(petka_lint_unit name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$") # `./run windows test` lints those
    get_property(taken DIRECTORY PROPERTY PETKA_LINTED)
    list(REMOVE_ITEM sources "" ${taken})
    set_property(DIRECTORY APPEND PROPERTY PETKA_LINTED ${sources})

    add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(lint_${name} PRIVATE Qt6::Widgets Qt6::Network Qt6::Multimedia Qt6::Test SDL2::SDL2
                          PkgConfig::wayland ${input_libraries})
    # The entry point of each program and fuzzer gets a name of its own.
    target_compile_definitions(lint_${name} PRIVATE tryInput=main PETKA_FLOOR="")
    set_target_properties(lint_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_UNIQUE_ID main)
endfunction()

# A file belongs to the first unit that matches it, and the last of them leaves none out.
petka_lint_unit(games games/*.cpp)
petka_lint_unit(common common/*.cpp app/*.cpp)
file(GLOB models RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests/games/*/model)
list(TRANSFORM models APPEND /*.cpp)
petka_lint_unit(rule_tests tests/common/core/*.cpp tests/common/cup/*.cpp tests/common/round/*.cpp tests/common/audio/*.cpp ${models})
petka_lint_unit(form_tests tests/*_test.cpp tests/support/*.cpp tests/window/*.cpp)
set_target_properties(lint_form_tests PROPERTIES AUTOMOC ON)
# The names in X11's headers clash with Qt's.
petka_lint_unit(peers tests/peers/x_display.cpp)
petka_lint_unit(tools tests/*.cpp)
