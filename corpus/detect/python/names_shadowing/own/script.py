import rsa

seats = rsa.newkeys(512)
