// In scope in every part of the other files here.
!x = tensor<32x64xbf16>
!wide = tensor<32x64xf32>
!turned = tensor<64x32xbf16>
!one = tensor<1x1xbf16>
!rows = tensor<32xbf16>
!column = tensor<32x1xbf16>
!vector = tensor<64xbf16>
!weight = tensor<64x64xbf16>
!heads = tensor<1x4x32x64xbf16>
!keys = tensor<1x4x64x32xbf16>
!scores = tensor<1x4x32x32xbf16>
!half = tensor<1x4x32x32xbf16>
!image = tensor<2x8x6x6xbf16>
!filter = tensor<8x8x1x1xbf16>
!channels = tensor<8xbf16>
#parameter = #ttcore.argument_type<parameter>
