cmake_minimum_required(VERSION 3.25)
project(Petka VERSION 2.0.0 LANGUAGES CXX)

option(PETKA_TESTS "Build the tests and benchmarks" OFF)
option(PETKA_FUZZ "Build the fuzzers, which needs Clang" OFF)
option(PETKA_STRICT "Treat compiler warnings as errors" OFF)
option(PETKA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Reading headers is most of the compiler's work, so it gets a target's files a dozen at a time, and the linter gets
# many more. A name in an anonymous namespace therefore has to be the only one in the namespace around it.
option(CMAKE_UNITY_BUILD "Compile several files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "How many files are compiled as one; 0 for a whole target")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network Multimedia LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SDL2 2.24 QUIET)
# What differs between the systems is in sub-folders that have the system's name.
if(WIN32)
    set(system windows)
    set(CMAKE_INSTALL_BINDIR .)
    set(modules_folder modules) # from the programs' folder
    set(helpers_folder .) # a program finds the DLLs only beside itself
    add_compile_definitions(NOMINMAX)
else()
    set(system linux)
    find_package(PkgConfig REQUIRED)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(wayland REQUIRED IMPORTED_TARGET wayland-client)
    pkg_check_modules(x11_keyboard REQUIRED IMPORTED_TARGET xcb xkbcommon-x11)
    set(input_libraries PkgConfig::x11_keyboard Qt6::DBus) # Qt Gui loads D-Bus in any case
    set(CMAKE_INSTALL_DOCDIR share/doc/petka)
    set(modules_folder ../lib/petka/modules) # CPack would take a file in lib/petka for a public library
    set(helpers_folder ../lib/petka)
    # GCC does not inline a function that position-independent code exports, since another library could replace it.
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()
include(GNUInstallDirs)
# Given the compiler's macros, Qt 6.4's moc reads the standard <concepts> and fails to parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(PETKA_VERSION="${PROJECT_VERSION}" PETKA_MODULES="${modules_folder}" PETKA_HELPERS="${helpers_folder}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PETKA_STRICT})
if(PETKA_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(PETKA_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The sources of the given folders, and of their sub-folders for this system.
function(petka_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    list(TRANSFORM ARGN APPEND /${system}/*.cpp OUTPUT_VARIABLE system_sources)
    file(GLOB found CONFIGURE_DEPENDS ${sources} ${headers})
    file(GLOB for_system CONFIGURE_DEPENDS ${system_sources})
    # The macros of <windows.h> would spoil the files that follow.
    set_source_files_properties(${for_system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}" SKIP_PRECOMPILE_HEADERS "${WIN32}")
    set(${result} ${found} ${for_system} PARENT_SCOPE)
endfunction()

# A static library made of one folder, and of those of its sub-folders that match SUBFOLDERS. Its files may include only what
# the libraries that it links give them: Qt through the include path, and Petka's own folders through the check here.
function(petka_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" SUBFOLDERS)
    set(libraries ${given_UNPARSED_ARGUMENTS})
    list(TRANSFORM given_SUBFOLDERS PREPEND ${folder}/ OUTPUT_VARIABLE subfolders)
    petka_sources(sources ${folder} ${subfolders})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${libraries})

    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE visible)
    string(REGEX REPLACE "/$" "" visible ${visible})
    set(own ${visible})
    foreach(subfolder IN LISTS given_SUBFOLDERS)
        string(REPLACE * [a-z_]+ pattern ${subfolder})
        list(APPEND visible ${own}/${pattern})
    endforeach()
    foreach(library IN LISTS libraries)
        get_property(more TARGET ${library} PROPERTY PETKA_VISIBLE_FOLDERS)
        list(APPEND visible ${more})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_property(TARGET ${name} PROPERTY PETKA_VISIBLE_FOLDERS ${visible})
    list(JOIN visible "|" folders)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"(common|games)/|^#include \"app/.*/")
        list(FILTER includes EXCLUDE REGEX "\"(${folders})(/${system})?/[^/]*\"")
        if(includes)
            message(SEND_ERROR "${source} has ${includes}, but ${name} does not link that folder")
        endif()
    endforeach()
endfunction()

# The same for code that uses Qt. It shares the precompiled header of petka_text, or with widgets of petka_paint.
function(petka_qt_library name folder header_of)
    petka_library(${name} ${folder} ${header_of} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${name} REUSE_FROM ${header_of})
endfunction()

# Code that is loaded only when it is needed, so that its libraries cost nothing at the start. It is found by its place
# beside the programs' folder, in the build tree and when installed.
function(petka_module name folder)
    petka_sources(sources ${folder})
    add_library(${name} MODULE ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    cmake_path(SET place NORMALIZE ${CMAKE_INSTALL_BINDIR}/${modules_folder})
    set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET default
                                             LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${modules_folder})
    install(TARGETS ${name} LIBRARY DESTINATION ${place})
endfunction()

# A library of embedded files. Qt attaches them only to a target that has a source of its own. They are not
# compressed, so that they are read in place.
function(petka_embedded_files name)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} ${ARGN} OPTIONS --no-compress)
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(common)
add_subdirectory(games)
add_subdirectory(app)
add_subdirectory(app/package/${system})
if(PETKA_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(PETKA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
