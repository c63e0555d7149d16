if(WARPLINE_TESTS)
    add_test(NAME Packaging.TheManualAndCompletionFollowTheHelp
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test-help.sh" "$<TARGET_FILE:warpline>"
    )
endif()
if(WARPLINE_CUDA)
    return() # LibTorch opens its CUDA libraries by name, so no tool would find them to pack
endif()

# The program looks for its module beside itself, so both lie with LibTorch, and a link is on the path.
set(home lib/warpline)
set(generated "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(warpline warpline_networks PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS warpline DESTINATION ${home})
install(TARGETS warpline_networks RUNTIME_DEPENDENCY_SET libtorch DESTINATION ${home})
# FFmpeg has loaded the system's OpenMP by then, so LibTorch's copy would never be used.
install(RUNTIME_DEPENDENCY_SET libtorch DESTINATION ${home}
    PRE_EXCLUDE_REGEXES "^lib(gomp|gcc_s|stdc\\+\\+)\\.so" POST_EXCLUDE_REGEXES "^(/usr)?/lib(64)?/"
)
# The compiler is newer than the system, whose own copies of these are too old.
foreach(library libgcc_s.so.1 libstdc++.so.6)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY
    )
    file(REAL_PATH "${path}" path)
    install(FILES "${path}" DESTINATION ${home} RENAME ${library})
endforeach()
file(CREATE_LINK ../${home}/warpline "${generated}/warpline" SYMBOLIC)
install(FILES "${generated}/warpline" DESTINATION bin)

configure_file(warpline.desktop.in warpline.desktop @ONLY)
configure_file(warpline.metainfo.xml.in local.warpline.Warpline.metainfo.xml @ONLY)
install(FILES "${generated}/warpline.desktop" DESTINATION share/applications)
install(FILES "${generated}/local.warpline.Warpline.metainfo.xml" DESTINATION share/metainfo)
install(FILES warpline.mime.xml DESTINATION share/mime/packages RENAME warpline.xml)
install(FILES ../resources/warpline.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME warpline)

install(CODE "execute_process(COMMAND [[${CMAKE_CURRENT_SOURCE_DIR}/manual.sh]] [[$<TARGET_FILE:warpline>]] COMMAND gzip -9n
    OUTPUT_FILE [[${generated}/warpline.1.gz]] COMMAND_ERROR_IS_FATAL ANY)"
)
install(FILES "${generated}/warpline.1.gz" DESTINATION share/man/man1)

set(documents share/doc/warpline)
install(FILES copyright ../CHANGELOG.md ../LICENSE ../README.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})
install(FILES ../translations/README.md DESTINATION ${documents}/translations)

# The licences of what is compiled in, and of the libraries that are carried along.
foreach(package libcli11-dev libeigen3-dev libhwy-dev libxxhash-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/licences/${package})
endforeach()
find_package(LibTorch REQUIRED)
file(GLOB wheels "${LibTorch_LIBRARY_DIR}/../../*.dist-info")
list(FILTER wheels INCLUDE REGEX "/(torch|nvidia_cuda_cupti|nvidia_cuda_runtime)-[^/]*$")
foreach(wheel IN LISTS wheels)
    cmake_path(GET wheel STEM LAST_ONLY name)
    install(DIRECTORY "${wheel}/licenses/" DESTINATION ${documents}/licences/${name})
endforeach()
set(WARPLINE_LIBTORCH_LICENCES "" CACHE FILEPATH "The licence files of a LibTorch that is not from PyTorch's wheel")
install(FILES ${WARPLINE_LIBTORCH_LICENCES} DESTINATION ${documents}/licences/libtorch)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME warpline)
set(CPACK_PACKAGE_CONTACT "Warpline's authors")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${CMAKE_CURRENT_SOURCE_DIR}/description.txt")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE
)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, fonts-dejavu-core, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n, wordnet-base"
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bash-completion, fonts-noto-cjk | fonts-wqy-microhei, qt6-wayland")
include(CPack)
